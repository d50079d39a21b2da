#include "editor/desk.h"

#include "files/file.h"
#include "input/file_name.h"
#include "input/line_text.h"
#include "project/dictionary.h"

#include <string.h>

Desk *desk_new(const DeskOptions *options)
{
    Desk *desk = g_new0(Desk, 1);
    desk->options = *options;
    desk->source_versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    desk->store_versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return desk;
}

static void unload(Desk *desk)
{
    look_clear(&desk->look);
    g_clear_pointer(&desk->store, store_free);
    g_clear_pointer(&desk->runner, runner_free);
    g_clear_pointer(&desk->results, g_ptr_array_unref);
    g_clear_pointer(&desk->project, project_free);
    g_clear_pointer(&desk->overrides, overrides_free);
    g_hash_table_remove_all(desk->source_versions);
    g_hash_table_remove_all(desk->store_versions);
}

void desk_free(Desk *desk)
{
    if (!desk)
        return;
    unload(desk);
    g_hash_table_unref(desk->source_versions);
    g_hash_table_unref(desk->store_versions);
    g_free(desk->default_lipsync);
    g_free(desk);
}

static void note_version(GHashTable *versions, const char *path)
{
    if (path)
        g_hash_table_insert(versions, g_strdup(path), file_version(path));
}

/* Each kind of file begins with its source. */
static void note_game_files(GHashTable *versions, const GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++)
        note_version(versions, (*(GameFile *const *)files->pdata[i])->path);
}

static gboolean has_changed(void *path, void *version, G_GNUC_UNUSED void *context)
{
    g_autofree char *present = file_version(path);
    return strcmp(present, version) != 0;
}

static bool read_store(Desk *desk, GError **error)
{
    /* Noted before they are read, so that a change in between is seen the next time. */
    g_hash_table_remove_all(desk->store_versions);
    note_version(desk->store_versions, desk->options.lipsync);
    for (guint i = 0; i < desk->project->entries->len; i++) {
        const char *path = ((const Entry *)desk->project->entries->pdata[i])->destination;
        if (path && !g_hash_table_contains(desk->store_versions, path))
            note_version(desk->store_versions, path);
    }
    store_free(desk->store);
    desk->store = store_read(desk->project, desk->results,
                             &(Outputs){.declarations = desk->options.lipsync}, error);
    if (desk->store && !desk->project->mod)
        note_game_files(desk->store_versions, desk->store->language_files);
    return desk->store != NULL;
}

/* As in script.lipsync for script.csv, or voices.lipsync for voices/. */
static char *lipsync_beside(const char *input)
{
    g_autofree char *absolute = system_absolute_path(input);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *name = g_path_get_basename(absolute);
    g_autofree char *stem = file_is_folder(input) ? g_strdup(name) : file_name_stem(name);
    return g_strconcat(folder, "/", stem, ".lipsync", NULL);
}

bool desk_load(Desk *desk, GError **error)
{
    const DeskOptions *options = &desk->options;
    unload(desk);
    note_version(desk->source_versions, options->dictionary);
    if (!file_is_folder(options->project->path))
        note_version(desk->source_versions, options->project->path);
    if (options->dictionary && file_exists(options->dictionary)) {
        desk->overrides =
            dictionary_read(options->dictionary, options->project->input.encoding, error);
        if (!desk->overrides)
            return false;
    }
    desk->project = project_load(options->project, error);
    if (!desk->project)
        return false;
    const Mod *mod = desk->project->mod;
    if (!mod && !options->lipsync)
        desk->options.lipsync = desk->default_lipsync = lipsync_beside(options->project->path);
    if (mod) {
        note_game_files(desk->source_versions, mod->shader_files);
        note_game_files(desk->source_versions, mod->language_files);
    }
    if (mod && options->lipsync)
        note_game_files(desk->source_versions, mod->declaration_files);
    desk->results = results_new(desk->project->entries);
    desk->options.runner.overrides = desk->overrides;
    desk->runner = runner_new(&options->runner);
    return read_store(desk, error);
}

bool desk_has_changed(const Desk *desk)
{
    return g_hash_table_find(desk->source_versions, has_changed, NULL) ||
           g_hash_table_find(desk->store_versions, has_changed, NULL);
}

/* A folder may have thousands, so only that of the line in question is read again. */
static bool has_new_transcript(const Desk *desk, const Line *line)
{
    if (!line->transcript_path)
        return false;
    g_autoptr(FileFinder) finder = file_finder_new();
    g_autoptr(Line) present = g_new0(Line, 1);
    present->audio_path = g_strdup(line->audio_path);
    line_read_transcript(present, finder, desk->options.project->input.encoding);
    return g_strcmp0(present->transcript, line->transcript) != 0;
}

bool desk_refresh(Desk *desk, const LineKey *key, GError **error)
{
    const Result *result = key ? desk_find(desk, key) : NULL;
    if (!desk->project || g_hash_table_find(desk->source_versions, has_changed, NULL) ||
        (result && has_new_transcript(desk, result->line)))
        return desk_load(desk, error);
    if (!desk->store || g_hash_table_find(desk->store_versions, has_changed, NULL))
        return read_store(desk, error);
    return true;
}

static bool has_key(const Result *result, const LineKey *key)
{
    return strcmp(result->entry->name, key->name) == 0 &&
           strcmp(result->line->language, key->language) == 0;
}

Result *desk_find(const Desk *desk, const LineKey *key)
{
    const GPtrArray *results = desk->results;
    if (results && key->index < results->len && has_key(results->pdata[key->index], key))
        return results->pdata[key->index];
    for (guint i = 0; results && i < results->len; i++)
        if (has_key(results->pdata[i], key))
            return results->pdata[i];
    return NULL;
}

void desk_look_aside(const Desk *desk, Look *look, Result *result, LookDepth depth)
{
    result_reset(result);
    result->recording = NO_DIGEST;
    look_take(look, desk->runner, desk->store, result, depth);
}

Look *desk_look(Desk *desk, Result *result, LookDepth depth)
{
    desk_look_aside(desk, &desk->look, result, depth);
    return &desk->look;
}
