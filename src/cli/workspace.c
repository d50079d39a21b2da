#include "cli/workspace.h"

#include "cli/terminal.h"
#include "project/dictionary.h"

Workspace *workspace_open(const Options *options, GError **error)
{
    g_autoptr(Workspace) workspace = g_new0(Workspace, 1);
    workspace->options = options;
    workspace->overrides =
        options->dictionary
            ? dictionary_read(options->dictionary, options->project.input.encoding, error)
            : NULL;
    if (options->dictionary && !workspace->overrides)
        return NULL;
    workspace->project = project_load(&options->project, error);
    if (!workspace->project)
        return NULL;
    workspace->results = results_new(workspace->project->entries);
    workspace->runner = runner_new(&(RunnerOptions){
        .model_folder = options->model,
        .overrides = workspace->overrides,
        .thread_count = options->jobs,
        .explains = options->explain,
        .recognizes = options->recognize,
        .keeps_timelines = options->report != NULL,
        .show_progress =
            !options->quiet && terminal_shows_progress() ? terminal_show_progress : NULL,
    });
    const char *other_inputs[] = {options->project.path, options->dictionary, options->rig_name,
                                  options->lipsync};
    workspace->guard =
        guard_new(workspace->project, other_inputs, G_N_ELEMENTS(other_inputs), options->force);
    return g_steal_pointer(&workspace);
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    guard_free(workspace->guard);
    runner_free(workspace->runner);
    if (workspace->results)
        g_ptr_array_unref(workspace->results);
    if (workspace->deliveries)
        g_array_unref(workspace->deliveries);
    project_free(workspace->project);
    overrides_free(workspace->overrides);
    g_free(workspace);
}
