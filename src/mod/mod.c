#include "mod/mod.h"

#include "files/file.h"
#include "input/file_finder.h"
#include "mod/kinds.h"
#include "mod/takes.h"

#include <string.h>

char *mod_child(const char *root, const char *name)
{
    g_autoptr(FileFinder) finder = file_finder_new();
    return file_finder_find(finder, root, name);
}

static GameFile *add_blocks(BlockFile *file, GPtrArray *files, GHashTable *played)
{
    g_ptr_array_add(files, file);
    block_file_add_to_played(file, played);
    return file->source;
}

static GameFile *add_language_file(Mod *mod, LanguageFile *file)
{
    g_ptr_array_add(mod->language_files, file);
    return file->source;
}

static bool read_file(Mod *mod, const FoundFile *found, GError **error)
{
    const char *path = found->path;
    g_autoptr(GBytes) bytes = game_file_load(path, error);
    if (!bytes)
        return false;
    GameFile *source =
        is_shader_file(found->name)
            ? add_blocks(shaders_parse(path, bytes), mod->shader_files, mod->shaders)
        : is_declaration_file(found->name)
            ? add_blocks(declarations_parse(path, bytes), mod->declaration_files, mod->declarations)
            : add_language_file(mod, language_file_parse(path, bytes));
    if (found->is_own)
        g_ptr_array_add(mod->sources, source);
    return true;
}

/* The mod's own texts come last and so win: they are the ones that go with its recordings. */
static bool read_files(Mod *mod, GError **error)
{
    for (int is_last = 0; is_last <= 1; is_last++) {
        for (guint i = 0; i < mod->found->len; i++) {
            const FoundFile *found = mod->found->pdata[i];
            const bool has_texts = is_language_file(found->name);
            const bool is_read =
                has_texts || is_shader_file(found->name) || is_declaration_file(found->name);
            if (is_read && !found->is_unlisted && is_last == (has_texts && found->is_own) &&
                !read_file(mod, found, error))
                return false;
        }
    }
    return true;
}

static GPtrArray *list_files(const SearchPath *search_path, GPtrArray *warnings)
{
    GPtrArray *files = search_path_list(search_path, "sound", warnings);
    g_ptr_array_extend_and_steal(files, search_path_list(search_path, "lipsync", warnings));
    g_ptr_array_extend_and_steal(files, search_path_list(search_path, "strings", warnings));
    return files;
}

Mod *mod_open(const ModPlace *place, GError **error)
{
    g_autoptr(GPtrArray) bases = bases_find(place, error);
    SearchPath *search_path =
        bases ? search_path_open(place->root, bases, place->ignored, error) : NULL;
    if (!search_path)
        return NULL;
    g_autoptr(Mod) mod = g_new(Mod, 1);
    *mod = (Mod){
        .root = g_strdup(place->root),
        .bases = g_ptr_array_ref(bases),
        .has_base = bases->len > 0,
        .search_path = search_path,
        .found_by_path = g_hash_table_new(g_str_hash, g_str_equal),
        .shader_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free),
        .declaration_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free),
        .language_files = g_ptr_array_new_with_free_func((GDestroyNotify)language_file_free),
        .sources = g_ptr_array_new(),
        .shaders = g_hash_table_new(g_str_hash, g_str_equal),
        .declarations = g_hash_table_new(g_str_hash, g_str_equal),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    mod->found = list_files(search_path, mod->warnings);
    for (guint i = 0; i < mod->found->len; i++)
        g_hash_table_insert(mod->found_by_path, ((FoundFile *)mod->found->pdata[i])->path,
                            mod->found->pdata[i]);
    mod->takes = takes_find(mod->found, mod->warnings);
    mod->base_recordings = takes_find_in_base(mod->found);
    return read_files(mod, error) ? g_steal_pointer(&mod) : NULL;
}

void mod_free(Mod *mod)
{
    if (!mod)
        return;
    g_hash_table_unref(mod->shaders);
    g_hash_table_unref(mod->declarations);
    g_hash_table_unref(mod->takes);
    g_hash_table_unref(mod->base_recordings);
    g_hash_table_unref(mod->found_by_path);
    g_ptr_array_unref(mod->sources);
    g_ptr_array_unref(mod->shader_files);
    g_ptr_array_unref(mod->declaration_files);
    g_ptr_array_unref(mod->language_files);
    g_ptr_array_unref(mod->warnings);
    g_ptr_array_unref(mod->found);
    search_path_free(mod->search_path);
    g_ptr_array_unref(mod->bases);
    g_free(mod->root);
    g_free(mod);
}

const FoundFile *mod_found(const Mod *mod, const GameFile *file)
{
    return g_hash_table_lookup(mod->found_by_path, file->path);
}

bool mod_owns(const Mod *mod, const GameFile *file)
{
    const FoundFile *found = mod_found(mod, file);
    return !found || found->is_own;
}

bool mod_is_writable(const Mod *mod, const GameFile *file)
{
    const FoundFile *found = mod_found(mod, file);
    return !found || (found->is_own && !found->is_archived);
}

char *mod_writable_path(const Mod *mod, const GameFile *file)
{
    return mod_is_writable(mod, file)
               ? g_strdup(file->path)
               : search_path_writable(mod->search_path, mod_found(mod, file)->name);
}

char *mod_name_of(const Mod *mod, const char *path)
{
    g_autofree char *root = system_absolute_path(mod->root);
    g_autofree char *absolute = system_absolute_path(path);
    return g_strdup(path_below(absolute, root));
}

bool mod_check_sources(const Mod *mod, GError **error)
{
    for (guint i = 0; i < mod->sources->len; i++)
        if (!game_file_check(mod->sources->pdata[i], error))
            return false;
    return true;
}

bool mod_is_voice(const Mod *mod, const Shader *shader)
{
    return g_hash_table_lookup(mod->shaders, shader->key) == shader &&
           (shader->has_voice_sample || g_hash_table_contains(mod->declarations, shader->key));
}

const GArray *mod_takes(const Mod *mod, const Token *sample)
{
    if (!sample)
        return NULL;
    g_autofree char *path = token_text(sample);
    g_autofree char *key = takes_key(path);
    return g_hash_table_lookup(mod->takes, key);
}
