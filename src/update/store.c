#include "update/store.h"

#include "files/file.h"
#include "files/tree.h"
#include "mod/kinds.h"
#include "run/result.h"
#include "text/language.h"
#include "update/home.h"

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
    const char *elsewhere = g_hash_table_lookup(store->elsewhere, entry->key);
    if (elsewhere)
        return elsewhere;
    return outputs->declarations ? outputs->declarations : entry->destination;
}

/* In lower case; NULL for a path outside the store's mod. */
static char *key_of_path(const Store *store, const char *path)
{
    g_autofree char *name = store->home && *path ? mod_name_of(store->home, path) : NULL;
    return name ? g_ascii_strdown(name, -1) : NULL;
}

static bool is_writable(const Store *store, const GameFile *file)
{
    return !store->home || mod_is_writable(store->home, file);
}

static bool is_as_read(const Store *store, const char *path, const GameFile *source)
{
    if (!is_writable(store, source) && !file_exists(path))
        return true;
    return game_file_is_at(source, path);
}

/* `known` is the mod's parse of the file of that name, or NULL. It serves while the bytes are the
 * same, and for a file that is yet to be copied. */
static bool add_target(Store *store, const char *path, const DeclarationFile *known, GError **error)
{
    const bool is_as_known = known && (store->own_home || is_as_read(store, path, known->source));
    g_autoptr(GBytes) bytes = is_as_known ? g_bytes_ref(known->source->bytes)
                              : *path     ? game_file_load(path, error)
                                          : g_bytes_new(NULL, 0);
    if (!bytes)
        return false;
    Target *target = g_new0(Target, 1);
    target->path = g_strdup(path);
    target->file = known;
    if (!is_as_known)
        target->file = target->own_file = declarations_parse(path, bytes);
    g_ptr_array_add(store->targets, target);
    g_hash_table_insert(store->targets_by_path, target->path, target);
    return game_file_check(target->file->source, error);
}

static void follow_game(Store *store, const Entry *entry)
{
    bool hides = false;
    const Declaration *duplicate = store_duplicate(store, entry, &hides);
    if (duplicate)
        g_hash_table_insert(store->elsewhere, entry->key,
                            store_writable_path(store, duplicate->file));
}

static bool read_targets(Store *store, const GPtrArray *results, GError **error)
{
    const Mod *mod = store->home;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; mod && i < mod->declaration_files->len; i++) {
        DeclarationFile *file = mod->declaration_files->pdata[i];
        g_hash_table_insert(known, g_ascii_strdown(mod_found(mod, file->source)->name, -1), file);
    }
    for (guint i = 0; i < results->len; i++) {
        const Entry *entry = ((const Result *)results->pdata[i])->entry;
        if (store->outputs.follows_game)
            follow_game(store, entry);
        const char *path = path_of(store, entry);
        if (g_hash_table_contains(store->targets_by_path, path))
            continue;
        g_autofree char *key = key_of_path(store, path);
        const DeclarationFile *file = key ? g_hash_table_lookup(known, key) : NULL;
        if (file && mod_is_writable(mod, file->source) && !file_exists(path))
            file = NULL; /* it is spelt otherwise, or is gone */
        if (!add_target(store, path, file, error))
            return false;
    }
    return true;
}

static bool open_home(Store *store, GError **error)
{
    const char *path = store->outputs.declarations;
    if (!path || store->outputs.is_printed) {
        store->home = store->project->mod;
        return true;
    }
    g_autofree char *root = home_find(path, store->project->bases);
    if (root)
        store->home = store->own_home =
            mod_open(&(ModPlace){.root = root, .bases = store->project->bases}, error);
    return !root || store->home;
}

static GPtrArray *list_beside(const char *path, const char *suffix)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return tree_list(folder, suffix, false);
}

static bool is_at_home(const Store *store, const char *path, bool (*is_of_kind)(const char *name))
{
    g_autofree char *name = key_of_path(store, path);
    return name && is_of_kind(name);
}

/* The base game's flaws are not the user's to mend. */
static bool check_file(const Mod *mod, const GameFile *file, GError **error)
{
    return (mod && !mod_owns(mod, file)) || game_file_check(file, error);
}

/* A flawed file stops only a run that writes subtitles; another goes on without it. */
static bool read_language_files(Store *store, GError **error)
{
    const char *strings = store->outputs.strings;
    const Mod *mod = store->project->mod ? store->project->mod : store->home;
    const GPtrArray *files = store->own_language_files;
    if (mod && (!strings || is_at_home(store, strings, is_language_file)))
        files = mod->language_files;
    g_autoptr(GPtrArray) paths =
        strings && files == store->own_language_files ? list_beside(strings, ".lang") : NULL;
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(GBytes) bytes = game_file_load(paths->pdata[i], error);
        if (!bytes)
            return false;
        g_ptr_array_add(store->own_language_files, language_file_parse(paths->pdata[i], bytes));
    }
    for (guint i = 0; i < files->len; i++) {
        LanguageFile *file = files->pdata[i];
        if (check_file(mod, file->source, strings ? error : NULL))
            g_ptr_array_add(store->language_files, file);
        else if (strings)
            return false;
    }
    return true;
}

static bool read_shader_files(Store *store, GError **error)
{
    const char *shaders = store->outputs.shaders;
    const bool is_home = shaders && is_at_home(store, shaders, is_shader_file);
    g_autoptr(GPtrArray) paths = shaders && !is_home ? list_beside(shaders, ".sndshd") : NULL;
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(GBytes) bytes = game_file_load(paths->pdata[i], error);
        if (!bytes)
            return false;
        g_ptr_array_add(store->own_shader_files, shaders_parse(paths->pdata[i], bytes));
    }
    g_ptr_array_extend(store->shader_files,
                       is_home ? store->home->shader_files : store->own_shader_files, NULL, NULL);
    for (guint i = 0; i < store->shader_files->len; i++)
        if (!check_file(store->home, ((const ShaderFile *)store->shader_files->pdata[i])->source,
                        error))
            return false;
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
    *store = (Store){
        .project = project,
        .outputs = *outputs,
        .targets = g_ptr_array_new_with_free_func(target_free),
        .language_files = g_ptr_array_new(),
        .shader_files = g_ptr_array_new(),
        .own_language_files = g_ptr_array_new_with_free_func((GDestroyNotify)language_file_free),
        .own_shader_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free),
        .elsewhere = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
        .targets_by_path = g_hash_table_new(g_str_hash, g_str_equal),
        .subtitles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                           (GDestroyNotify)g_hash_table_unref),
    };
    if (!open_home(store, error) || !read_language_files(store, error) ||
        !read_targets(store, results, error) || !read_shader_files(store, error))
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
    g_ptr_array_unref(store->own_language_files);
    g_ptr_array_unref(store->own_shader_files);
    g_hash_table_unref(store->elsewhere);
    mod_free(store->own_home);
    g_free(store);
}

static bool is_folder_as_read(const Store *store, const char *path, const char *suffix,
                              const GPtrArray *files)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; path && i < files->len; i++) {
        GameFile *source = *(GameFile **)files->pdata[i]; /* each kind of file begins with it */
        if (is_writable(store, source) && !file_exists(source->path))
            return false;
        if (is_writable(store, source))
            g_hash_table_insert(by_name, (void *)(uintptr_t)path_name(source->path), source);
    }
    g_autoptr(GPtrArray) paths = path ? list_beside(path, suffix) : NULL;
    for (guint i = 0; paths && i < paths->len; i++) {
        const GameFile *source = g_hash_table_lookup(by_name, path_name(paths->pdata[i]));
        if (!source || !is_as_read(store, paths->pdata[i], source))
            return false;
    }
    return true;
}

bool store_is_current(const Store *store)
{
    for (guint i = 0; i < store->targets->len && !store->outputs.is_printed; i++) {
        const Target *target = store->targets->pdata[i];
        if (!is_as_read(store, target->path, target->file->source))
            return false;
    }
    return is_folder_as_read(store, store->outputs.strings, ".lang", store->language_files) &&
           is_folder_as_read(store, store->outputs.shaders, ".sndshd", store->shader_files);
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

bool store_is_revoiced(const Store *store, const Entry *entry)
{
    const Shader *shader =
        store->home ? g_hash_table_lookup(store->home->shaders, entry->key) : NULL;
    return shader && !mod_owns(store->home, shader->file);
}

char *store_writable_path(const Store *store, const GameFile *file)
{
    return store->home ? mod_writable_path(store->home, file) : g_strdup(file->path);
}

const Declaration *store_duplicate(const Store *store, const Entry *entry, bool *hides)
{
    const Mod *mod = store->own_home;
    const Declaration *played = mod ? g_hash_table_lookup(mod->declarations, entry->key) : NULL;
    const Target *target = played ? store_target(store, entry) : NULL;
    if (!played || (target && target->file->source == played->file))
        return NULL;
    g_autofree char *name = mod_name_of(mod, path_of(store, entry));
    const char *duplicate_name = mod_found(mod, played->file)->name;
    if (!name || !is_declaration_file(name) || g_ascii_strcasecmp(name, duplicate_name) == 0)
        return NULL;
    *hides = path_compare(duplicate_name, name) < 0;
    return played;
}
