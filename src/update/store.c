#include "update/store.h"

#include "base/system.h"
#include "files/tree.h"
#include "run/result.h"
#include "text/language.h"

#include <string.h>

static void target_free(void *pointer)
{
    Target *target = pointer;
    block_file_free(target->own_file);
    g_free(target->path);
    g_free(target);
}

static const char *path_of(const Store *store, const Entry *entry)
{
    const Outputs *outputs = &store->outputs;
    if (outputs->is_printed)
        return "";
    return outputs->declarations ? outputs->declarations : entry->destination;
}

/* `known` maps a path to the mod's parse of it, which serves while the bytes are the same. */
static bool add_target(Store *store, const char *path, GHashTable *known, GError **error)
{
    g_autoptr(GBytes) bytes = *path ? game_file_load(path, error) : g_bytes_new(NULL, 0);
    if (!bytes)
        return false;
    Target *target = g_new0(Target, 1);
    target->path = g_strdup(path);
    target->file = g_hash_table_lookup(known, path);
    if (!target->file || !g_bytes_equal(bytes, target->file->source->bytes))
        target->file = target->own_file = declarations_parse(path, bytes);
    g_ptr_array_add(store->targets, target);
    g_hash_table_insert(store->targets_by_path, target->path, target);
    return game_file_check(target->file->source, error);
}

static bool read_targets(Store *store, const GPtrArray *results, GError **error)
{
    const Mod *mod = store->project->mod;
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; mod && i < mod->declaration_files->len; i++) {
        DeclarationFile *file = mod->declaration_files->pdata[i];
        g_hash_table_insert(known, file->source->path, file);
    }
    for (guint i = 0; i < results->len; i++) {
        const char *path = path_of(store, ((const Result *)results->pdata[i])->entry);
        if (!g_hash_table_contains(store->targets_by_path, path) &&
            !add_target(store, path, known, error))
            return false;
    }
    return true;
}

/* The nearest folder named lipsync above a file, or NULL. */
static char *find_lipsync_folder(const char *path)
{
    for (g_autofree char *below = system_absolute_path(path);;) {
        g_autofree char *folder = g_path_get_dirname(below);
        g_autofree char *name = g_path_get_basename(folder);
        if (g_ascii_strcasecmp(name, "lipsync") == 0)
            return g_steal_pointer(&folder);
        if (strcmp(folder, below) == 0)
            return NULL;
        g_free(below);
        below = g_steal_pointer(&folder);
    }
}

static GPtrArray *list_beside(const char *path, const char *suffix)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return tree_list(folder, suffix, false);
}

static GPtrArray *list_language_files(const Store *store)
{
    if (store->outputs.strings)
        return list_beside(store->outputs.strings, ".lang");
    if (!store->lipsync_folder)
        return g_ptr_array_new();
    g_autofree char *root = g_path_get_dirname(store->lipsync_folder);
    g_autofree char *folder = mod_child(root, "strings");
    return tree_list(folder, ".lang", false);
}

/* A flawed file stops only a run that writes subtitles; another goes on without it. */
static bool read_language_files(Store *store, GError **error)
{
    if (store->project->mod) {
        store->language_files = g_ptr_array_ref(store->project->mod->language_files);
        return true;
    }
    store->language_files = g_ptr_array_new_with_free_func((GDestroyNotify)language_file_free);
    g_autoptr(GPtrArray) paths = list_language_files(store);
    GError **fault = store->outputs.strings ? error : NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = game_file_load(paths->pdata[i], fault);
        g_autoptr(LanguageFile) file = bytes ? language_file_parse(paths->pdata[i], bytes) : NULL;
        if (file && game_file_check(file->source, fault))
            g_ptr_array_add(store->language_files, g_steal_pointer(&file));
        else if (store->outputs.strings)
            return false;
    }
    return true;
}

static bool read_shader_files(Store *store, GError **error)
{
    g_autoptr(GPtrArray) paths =
        store->outputs.shaders ? list_beside(store->outputs.shaders, ".sndshd") : NULL;
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(GBytes) bytes = game_file_load(paths->pdata[i], error);
        g_autoptr(ShaderFile) file = bytes ? shaders_parse(paths->pdata[i], bytes) : NULL;
        if (!file || !game_file_check(file->source, error))
            return false;
        g_ptr_array_add(store->shader_files, g_steal_pointer(&file));
    }
    return true;
}

static void index_language(Store *store, const char *language)
{
    if (g_hash_table_contains(store->subtitles, language))
        return;
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(store->subtitles, g_strdup(language), index);
    for (guint i = 0; i < store->language_files->len; i++) {
        LanguageFile *file = store->language_files->pdata[i];
        if (strcmp(file->language, language) != 0)
            continue;
        GHashTableIter iterator;
        g_hash_table_iter_init(&iterator, file->values);
        for (void *reference; g_hash_table_iter_next(&iterator, &reference, NULL);)
            g_hash_table_insert(index, reference, file);
    }
}

Store *store_read(const Project *project, const GPtrArray *results, const Outputs *outputs,
                  GError **error)
{
    g_autoptr(Store) store = g_new(Store, 1);
    bool has_file = outputs->declarations && !outputs->is_printed;
    *store = (Store){
        .project = project,
        .outputs = *outputs,
        .targets = g_ptr_array_new_with_free_func(target_free),
        .shader_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free),
        .lipsync_folder = has_file ? find_lipsync_folder(outputs->declarations) : NULL,
        .targets_by_path = g_hash_table_new(g_str_hash, g_str_equal),
        .subtitles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                           (GDestroyNotify)g_hash_table_unref),
    };
    if (!read_language_files(store, error) || !read_targets(store, results, error) ||
        !read_shader_files(store, error))
        return NULL;
    index_language(store, ENGLISH);
    for (guint i = 0; i < results->len; i++)
        index_language(store, ((const Result *)results->pdata[i])->line->language);
    return g_steal_pointer(&store);
}

void store_free(Store *store)
{
    if (!store)
        return;
    g_hash_table_unref(store->targets_by_path);
    g_hash_table_unref(store->subtitles);
    g_ptr_array_unref(store->targets);
    g_ptr_array_unref(store->language_files);
    g_ptr_array_unref(store->shader_files);
    if (store->neighbours)
        g_ptr_array_unref(store->neighbours);
    g_free(store->lipsync_folder);
    g_free(store);
}

static bool is_as_read(const char *path, const GameFile *source)
{
    g_autoptr(GBytes) bytes = game_file_load(path, NULL);
    return bytes && g_bytes_equal(bytes, source->bytes);
}

static bool is_folder_as_read(const char *path, const char *suffix, const GPtrArray *files)
{
    g_autoptr(GPtrArray) paths = path ? list_beside(path, suffix) : NULL;
    if (paths && paths->len != files->len)
        return false;
    /* Each kind of file begins with its source. */
    for (guint i = 0; paths && i < paths->len; i++)
        if (!is_as_read(paths->pdata[i], *(GameFile *const *)files->pdata[i]))
            return false;
    return true;
}

bool store_is_current(const Store *store)
{
    for (guint i = 0; i < store->targets->len && !store->outputs.is_printed; i++) {
        const Target *target = store->targets->pdata[i];
        if (!is_as_read(target->path, target->file->source))
            return false;
    }
    return is_folder_as_read(store->outputs.strings, ".lang", store->language_files) &&
           is_folder_as_read(store->outputs.shaders, ".sndshd", store->shader_files);
}

const Target *store_target(const Store *store, const Entry *entry)
{
    return g_hash_table_lookup(store->targets_by_path, path_of(store, entry));
}

const Declaration *store_declaration(const Store *store, const Entry *entry)
{
    return g_hash_table_lookup(store_target(store, entry)->file->by_key, entry->key);
}

const Declaration *store_text_declaration(const Store *store, const Entry *entry)
{
    bool is_elsewhere = store->outputs.is_printed || store->outputs.declarations;
    return store->project->mod && is_elsewhere ? entry->declaration
                                               : store_declaration(store, entry);
}

const LanguageFile *store_subtitle_file(const Store *store, const char *language,
                                        const char *reference)
{
    GHashTable *index = g_hash_table_lookup(store->subtitles, language);
    return index && reference ? g_hash_table_lookup(index, reference) : NULL;
}

const GPtrArray *store_neighbours(Store *store)
{
    if (store->neighbours)
        return store->neighbours;
    store->neighbours = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free);
    if (!store->lipsync_folder)
        return store->neighbours;
    g_autofree char *own_path = system_absolute_path(store->outputs.declarations);
    g_autoptr(GPtrArray) paths = tree_list(store->lipsync_folder, ".lipsync", true);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        DeclarationFile *file = strcmp(path, own_path) != 0 ? declarations_read(path, NULL) : NULL;
        if (file)
            g_ptr_array_add(store->neighbours, file);
    }
    return store->neighbours;
}
