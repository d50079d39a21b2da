#include "mod/mod.h"

#include "base/error.h"
#include "files/file.h"
#include "files/tree.h"
#include "input/file_finder.h"
#include "mod/kinds.h"
#include "mod/takes.h"

#include <string.h>

char *mod_child(const char *root, const char *name)
{
    g_autoptr(FileFinder) finder = file_finder_new();
    return file_finder_find(finder, root, name);
}

bool mod_exists(const char *path)
{
    if (!file_is_folder(path))
        return false;
    g_autofree char *folder = mod_child(path, "sound");
    g_autoptr(GPtrArray) shader_paths = tree_list(folder, ".sndshd", false);
    return shader_paths->len > 0;
}

static void add_if_absent(void *key, void *value, void *table)
{
    if (!g_hash_table_contains(table, key))
        g_hash_table_insert(table, key, value);
}

static GameFile *add_blocks(BlockFile *file, GPtrArray *files, GHashTable *played)
{
    g_ptr_array_add(files, file);
    g_hash_table_foreach(file->by_key, add_if_absent, played);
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

static GPtrArray *list_files(const SearchPath *search_path)
{
    GPtrArray *files = search_path_list(search_path, "sound");
    g_ptr_array_extend_and_steal(files, search_path_list(search_path, "lipsync"));
    g_ptr_array_extend_and_steal(files, search_path_list(search_path, "strings"));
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
        .lipsync_folder = mod_child(place->root, "lipsync"),
        .has_base = bases->len > 0,
        .search_path = search_path,
        .found = list_files(search_path),
        .found_by_path = g_hash_table_new(g_str_hash, g_str_equal),
        .shader_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free),
        .declaration_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free),
        .language_files = g_ptr_array_new_with_free_func((GDestroyNotify)language_file_free),
        .sources = g_ptr_array_new(),
        .shaders = g_hash_table_new(g_str_hash, g_str_equal),
        .declarations = g_hash_table_new(g_str_hash, g_str_equal),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    for (guint i = 0; i < mod->found->len; i++)
        g_hash_table_insert(mod->found_by_path, ((FoundFile *)mod->found->pdata[i])->path,
                            mod->found->pdata[i]);
    mod->takes = takes_find(mod->found, mod->warnings);
    mod->base_recordings = takes_find_in_base(mod->found);
    return read_files(mod, error) ? g_steal_pointer(&mod) : NULL;
}

Mod *mod_read(const char *root, GError **error)
{
    return mod_open(&(ModPlace){.root = root}, error);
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
    g_free(mod->lipsync_folder);
    g_free(mod->root);
    g_free(mod);
}

bool mod_check_base(const Mod *mod, GError **error)
{
    g_autoptr(GPtrArray) languages = mod_spoken_languages(mod);
    if (mod->shader_files->len > 0 || languages->len == 0)
        return true;
    g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                "%s: has recordings in sound/vo_%s but no sound shaders, so it needs the game that "
                "it lies over; name the game's q4base folder with --base",
                mod->root, (char *)languages->pdata[0]);
    return false;
}

const FoundFile *mod_found(const Mod *mod, const GameFile *file)
{
    return g_hash_table_lookup(mod->found_by_path, file->path);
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

const char *mod_base_recording(const Mod *mod, const Token *sample, const char *language)
{
    if (!sample || !mod->has_base)
        return NULL;
    g_autofree char *path = token_text(sample);
    g_autofree char *place = takes_place(path, language);
    return g_hash_table_lookup(mod->base_recordings, place);
}

char *mod_describe_rival(const Mod *mod, const Token *sample, const Take *take)
{
    const char *rival = mod_base_recording(mod, sample, take->language);
    if (!rival || !path_has_suffix(rival, ".ogg") || path_has_suffix(take->path, ".ogg"))
        return NULL;
    return g_strdup_printf("openQ4 prefers an .ogg, even the base game's %s; save the recording as "
                           "Ogg Vorbis",
                           rival);
}

static int compare_texts(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

GPtrArray *mod_unplayed_takes(const Mod *mod)
{
    g_autoptr(GHashTable) played = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < mod->shader_files->len; i++) {
        const GameFile *file = ((ShaderFile *)mod->shader_files->pdata[i])->source;
        for (const Token *token = game_file_tokens(file); token->kind != TOKEN_END; token++)
            if (token->end - token->start > (ptrdiff_t)strlen(VOICE_PREFIX))
                g_hash_table_add(played, (void *)(uintptr_t)mod_takes(mod, token));
    }
    GPtrArray *keys = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, mod->takes);
    for (void *key, *takes; g_hash_table_iter_next(&iterator, &key, &takes);)
        if (g_str_has_prefix(key, VOICE_PREFIX) && !g_hash_table_contains(played, takes))
            g_ptr_array_add(keys, key);
    g_ptr_array_sort(keys, compare_texts);
    return keys;
}

static void add_languages(void *key, void *takes, void *languages)
{
    for (guint i = 0; g_str_has_prefix(key, VOICE_PREFIX) && i < ((GArray *)takes)->len; i++) {
        const char *language = g_array_index((GArray *)takes, Take, i).language;
        if (!g_ptr_array_find_with_equal_func(languages, language, g_str_equal, NULL))
            g_ptr_array_add(languages, g_strdup(language));
    }
}

GPtrArray *mod_spoken_languages(const Mod *mod)
{
    GPtrArray *languages = g_ptr_array_new_with_free_func(g_free);
    g_hash_table_foreach(mod->takes, add_languages, languages);
    g_ptr_array_sort(languages, compare_texts);
    return languages;
}

char *mod_subtitle(const GPtrArray *language_files, const char *language, const char *reference)
{
    char *subtitle = NULL;
    for (guint i = reference ? language_files->len : 0; !subtitle && i-- > 0;) {
        const LanguageFile *file = language_files->pdata[i];
        if (strcmp(file->language, language) == 0)
            subtitle = language_file_text(file, reference);
    }
    return subtitle;
}
