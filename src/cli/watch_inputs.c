#include "cli/watch_inputs.h"

#include "files/file.h"
#include "files/path.h"
#include "input/file_name.h"

static bool is_recording(const char *path)
{
    return file_name_kind(path) < FILE_UNKNOWN;
}

static void add_game_files_beside(Watch *watch, const char *path)
{
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (folder)
        watch_add_folder(watch, folder, path_is_game_file, false);
}

void watch_add_options(Watch *watch, const Options *options)
{
    const char *declarations = options->format ? options->lipsync : options->output;
    const char *const paths[] = {options->project.path, options->dictionary, options->rig_name,
                                 options->mod, declarations};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        watch_add(watch, paths[i]);
    add_game_files_beside(watch, options->strings);
    add_game_files_beside(watch, options->shaders);
}

/* A row may name its recording in another letter case, without an extension, or by an ID alone. */
static void add_place_of(Watch *watch, const Line *line, const Options *options)
{
    const char *recordings = options->project.input.recordings;
    bool is_named = *line->audio_path != '\0';
    g_autofree char *folder = is_named     ? g_path_get_dirname(line->audio_path)
                              : recordings ? g_strdup(recordings)
                                           : g_path_get_dirname(line->sheet_path);
    bool descends = !is_named;
    while (!file_is_folder(folder)) {
        g_autofree char *missing = folder;
        folder = g_path_get_dirname(missing);
        descends = true;
        if (g_str_equal(folder, missing))
            return;
    }
    watch_add_folder(watch, folder, is_recording, descends && !g_str_equal(folder, "/"));
}

void watch_add_lines(Watch *watch, const Project *project, const Options *options)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    project_list_inputs(project, paths);
    for (guint i = 0; i < paths->len; i++)
        watch_add(watch, paths->pdata[i]);
    for (guint i = 0; i < project->entries->len; i++) {
        const GPtrArray *lines = ((const Entry *)project->entries->pdata[i])->lines;
        for (guint j = 0; j < lines->len; j++)
            if (((const Line *)lines->pdata[j])->sheet_path)
                add_place_of(watch, lines->pdata[j], options);
    }
}
