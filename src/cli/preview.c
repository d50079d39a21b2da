#include "base/error.h"
#include "batch/review.h"
#include "batch/update.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/workspace.h"
#include "base/system.h"
#include "input/text_file.h"

static bool check_paths(const Workspace *workspace, const char *path, GError **error)
{
    const Options *options = workspace->options;
    if (!options->output && system_is_terminal(stdout)) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_USAGE,
                            "name a file for the page, as in -o review.html");
        return false;
    }
    if (options->lipsync && !g_file_test(options->lipsync, G_FILE_TEST_EXISTS)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s: there is no such file",
                    options->lipsync);
        return false;
    }
    return guard_allows(workspace->guard, path, "html", "<!doctype html>", error);
}

static bool has_result(const Project *project)
{
    for (guint i = 0; i < project->entries->len; i++)
        if (entry_has_result(project->entries->pdata[i]))
            return true;
    return project->entries->len == 0;
}

/* A page takes a while to write, so an interruption is left to delete what there is of it. */
static Output *open_page(const char *path, GError **error)
{
    if (!path || output_is_stream(path))
        return output_open(path, error);
    system_hold_signals();
    Output *output = output_open(path, error);
    terminal_set_leftover(output ? g_intern_string(output->temporary_path) : NULL);
    system_release_signals();
    return output;
}

static bool write_page(const Workspace *workspace, const char *path, GError **error)
{
    const Options *options = workspace->options;
    const Project *project = workspace->project;
    bool shows_file = options->lipsync || project->is_mod;
    g_autoptr(Update) update = update_open(project, options->lipsync, !shows_file, error);
    g_autoptr(Output) output = update ? open_page(path, error) : NULL;
    g_autofree char *input = g_canonicalize_filename(options->project.path, NULL);
    g_autofree char *name = g_path_get_basename(input);
    g_autofree char *title = text_from_file_name(name);
    return output && review_write(workspace->batch, project, shows_file, title, output, error) &&
           (!has_result(project) || output_commit(output, error));
}

ExitStatus command_preview(const Options *options)
{
    const char *path = is_standard_output(options->output) ? NULL : options->output;
    g_autoptr(GError) error = NULL;
    g_autoptr(Workspace) workspace = workspace_open(options, &error);
    if (!workspace || !check_paths(workspace, path, &error) || !write_page(workspace, path, &error))
        return terminal_fail(error);
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    if (path && has_result(workspace->project))
        g_ptr_array_add(written, g_strdup(path));
    outcome_add_warnings(workspace->project, options);
    return outcome_tell(workspace->project, options, written);
}
