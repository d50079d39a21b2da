#include "base/error.h"
#include "cli/commands.h"
#include "cli/outcome.h"
#include "cli/watch_inputs.h"
#include "cli/workspace.h"
#include "files/file.h"
#include "files/output.h"
#include "mod/outputs.h"
#include "run/report.h"
#include "update/delivery.h"
#include "update/exports.h"
#include "update/update.h"

/* NULL for standard output. */
static const char *file_or_null(const char *path)
{
    return is_standard_output(path) ? NULL : path;
}

/* Whether the result goes to a stream, which has nothing to update. */
static bool prints(const Workspace *workspace)
{
    const Options *options = workspace->options;
    if (!options->output)
        return options->format || !(workspace->project->mod || options->mod);
    return is_standard_output(options->output) || output_is_stream(options->output);
}

static bool check_usage(const Workspace *workspace, GError **error)
{
    const Options *options = workspace->options;
    const char *objection = NULL;
    if (prints(workspace) && (options->check || options->watch))
        objection = "--check and --watch need an output to compare with; name one with -o";
    else if (is_standard_output(options->report) && prints(workspace) &&
             !file_or_null(options->output))
        objection = "the result goes to standard output, so the report cannot; name a file for one";
    else if (options->format && options->format->is_binary && !file_or_null(options->output) &&
             system_is_terminal(stdout))
        objection = "this format is not text, so a terminal cannot show it; name a file with -o";
    else if (options->project.input.copies && file_is_folder(options->output) &&
             file_is_same(options->output, options->project.path))
        objection =
            "the copies would be taken for recordings by the next run; name another folder with -o";
    else if (workspace->project->mod && (options->strings || options->shaders || options->mod))
        objection =
            "--mod, --strings and --shaders make a mod's files from a sheet or from recordings, "
            "but the input is a mod";
    if (objection)
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_USAGE, objection);
    const char *report = file_or_null(options->report);
    return !objection && guard_allows(workspace->guard, report, report_recognises, error) &&
           (!report || output_check(report, error));
}

static Policy policy_of(const Options *options)
{
    return (Policy){.forces = options->force, .replaces_edits = options->replace_edits};
}

static bool write_declarations(const Workspace *workspace, GPtrArray *changed, GError **error)
{
    const Options *options = workspace->options;
    UpdateRequest request = {
        .project = workspace->project,
        .outputs = {.declarations = file_or_null(options->output),
                    .is_printed = prints(workspace),
                    .strings = options->strings,
                    .shaders = options->shaders},
        .policy = policy_of(options),
        .is_dry = options->check,
    };
    return update_run(&request, workspace->runner, workspace->results, changed, error);
}

static bool write_mod(Workspace *workspace, GPtrArray *changed, GError **error)
{
    const Options *options = workspace->options;
    g_auto(ModOutputs) paths = mod_outputs_for(options->mod, options->project.path);
    const DeliveryRequest delivery = {
        .mod = {.root = options->mod, .bases = options->project.bases},
        .subfolder = paths.stem,
        .is_dry = options->check,
    };
    const UpdateRequest request = {
        .project = workspace->project,
        .outputs = {.declarations = paths.declarations,
                    .strings = paths.strings,
                    .shaders = paths.shaders,
                    .follows_game = true,
                    .subfolder = paths.stem},
        .policy = policy_of(options),
        .is_dry = options->check,
    };
    workspace->deliveries =
        deliveries_begin(&delivery, workspace->runner, workspace->results, changed, error);
    return workspace->deliveries &&
           update_run(&request, workspace->runner, workspace->results, changed, error) &&
           deliveries_end(workspace->deliveries, options->check, changed, error);
}

static bool write_exports(const Workspace *workspace, GPtrArray *changed, GError **error)
{
    const Options *options = workspace->options;
    ExportRequest request = {
        .project = workspace->project,
        .format = options->format,
        .options = options->export,
        .path = file_or_null(options->output),
        .lipsync = options->lipsync,
        .guard = workspace->guard,
        .policy = policy_of(options),
        .is_dry = options->check,
    };
    g_autoptr(Rig) current_rig = NULL;
    if (options->watch && options->rig_name) {
        current_rig = rig_open(options->rig_name, options->project.input.encoding, error);
        request.options.rig = current_rig;
        if (!current_rig || !export_check(request.format, &request.options, error))
            return false;
    }
    return exports_write(&request, workspace->runner, workspace->results, changed, error);
}

static bool write_all(Workspace *workspace, GPtrArray *changed, GError **error)
{
    const Options *options = workspace->options;
    if (!check_usage(workspace, error) ||
        !(options->mod
              ? write_mod(workspace, changed, error)
              : (options->format ? write_exports : write_declarations)(workspace, changed, error)))
        return false;
    outcome_add_warnings(workspace);
    if (options->check && !is_standard_output(options->report)) {
        g_autoptr(GString) list = outcome_list_changes(workspace->results, changed);
        if (!output_write(NULL, list->str, list->len, error))
            return false;
    }
    return !options->report ||
           report_write(workspace->results, file_or_null(options->report), error);
}

/* `watch` may be NULL. Sets `error` for a fault that ends the run, and leaves telling it. */
static ExitStatus generate(const Options *options, Watch *watch, GError **error)
{
    g_autoptr(Workspace) workspace = workspace_open(options, error);
    if (!workspace)
        return EXIT_NOTHING_DONE;
    if (watch)
        watch_add_lines(watch, workspace->project, options);
    g_autoptr(GPtrArray) changed = g_ptr_array_new_with_free_func(g_free);
    bool is_whole = write_all(workspace, changed, error);
    for (guint i = 0; watch && i < changed->len; i++)
        watch_excuse(watch, changed->pdata[i]);
    if (watch && options->report && !is_standard_output(options->report))
        watch_excuse(watch, options->report);
    if (!is_whole)
        return changed->len > 0 && !options->check ? EXIT_FAULTS : EXIT_NOTHING_DONE;
    ExitStatus status = outcome_tell(workspace, options->check ? NULL : changed);
    return options->check && changed->len > 0 ? EXIT_FAULTS : status;
}

/* Only wrong usage or a missing model ends it: any other fault can be mended meanwhile. */
static ExitStatus keep_generating(const Options *given)
{
    Options options = *given;
    for (bool is_first = true;; is_first = false) {
        g_autoptr(Watch) watch = watch_new();
        watch_add_options(watch, &options);
        g_autoptr(GError) error = NULL;
        generate(&options, watch, &error);
        if (error)
            terminal_fail(error);
        if (is_first && (g_error_matches(error, FAULT_DOMAIN, FAULT_USAGE) ||
                         g_error_matches(error, FAULT_DOMAIN, FAULT_MODEL) ||
                         !file_exists(options.project.path)))
            return EXIT_NOTHING_DONE;
        g_autoptr(GString) message = g_string_new(NULL);
        if (is_first && !options.quiet)
            append_message(message, "Watching %s for changes; Ctrl-C stops", options.project.path);
        terminal_say(message);
        options.force = options.replace_edits = false;
        watch_wait(watch);
    }
}

ExitStatus command_generate(const Options *options)
{
    if (options->watch)
        return keep_generating(options);
    g_autoptr(GError) error = NULL;
    ExitStatus status = generate(options, NULL, &error);
    if (error)
        terminal_fail(error);
    return status;
}
