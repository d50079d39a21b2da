#include "base/error.h"
#include "base/system.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/workspace.h"
#include "preview/review.h"

#include <string.h>

static bool is_page(const char *head)
{
    return g_str_has_prefix(head, "<!doctype html>") && strstr(head, "<title>lipsmith");
}

static bool check_paths(const Workspace *workspace, const char *path, GError **error)
{
    const Options *options = workspace->options;
    if (!options->output && system_is_terminal(stdout)) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_USAGE,
                            "name a file for the page, as in -o review.html");
        return false;
    }
    return guard_allows(workspace->guard, path, is_page, error);
}

static bool has_result(const GPtrArray *results)
{
    for (guint i = 0; i < results->len; i++)
        if (!((const Result *)results->pdata[i])->fault)
            return true;
    return results->len == 0;
}

static bool write_page(const Workspace *workspace, const char *path, GError **error)
{
    const Options *options = workspace->options;
    const Project *project = workspace->project;
    const GPtrArray *results = workspace->results;
    Outputs outputs = {.declarations = options->lipsync,
                       .is_printed = !options->lipsync && !project->mod};
    g_autoptr(Store) store = store_read(project, results, &outputs, error);
    g_autoptr(Output) output = store ? terminal_open_output(path, error) : NULL;
    return output &&
           review_write(workspace->runner, results, store, options->project.path, output, error) &&
           (!has_result(results) || output_commit(output, error));
}

ExitStatus command_preview(const Options *options)
{
    const char *path = is_standard_output(options->output) ? NULL : options->output;
    g_autoptr(GError) error = NULL;
    g_autoptr(Workspace) workspace = workspace_open(options, &error);
    if (!workspace || !check_paths(workspace, path, &error) || !write_page(workspace, path, &error))
        return terminal_fail(error);
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    if (path && has_result(workspace->results))
        g_ptr_array_add(written, g_strdup(path));
    outcome_add_warnings(workspace);
    return outcome_tell(workspace, written);
}
