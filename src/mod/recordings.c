#include "mod/recordings.h"

#include "base/error.h"
#include "files/path.h"
#include "mod/takes.h"

#include <string.h>

const char *mod_base_recording(const Mod *mod, const Token *sample, const char *language)
{
    if (!sample || !mod->has_base)
        return NULL;
    g_autofree char *path = token_text(sample);
    g_autofree char *place = takes_place(path, language);
    return g_hash_table_lookup(mod->base_recordings, place);
}

char *mod_describe_base_ogg(const Mod *mod, const Token *sample, const Take *take)
{
    const char *base_ogg = mod_base_recording(mod, sample, take->language);
    if (!base_ogg || !path_has_suffix(base_ogg, ".ogg") || path_has_suffix(take->path, ".ogg"))
        return NULL;
    return g_strdup_printf("openQ4 prefers an .ogg, even the base game's %s; save the recording as "
                           "Ogg Vorbis",
                           base_ogg);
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

bool mod_has_played_take(const Mod *mod)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, mod->shaders);
    for (void *shader; g_hash_table_iter_next(&iterator, NULL, &shader);)
        if (mod_is_voice(mod, shader) && mod_takes(mod, ((const Shader *)shader)->sample))
            return true;
    return false;
}

static gboolean is_voice(void *key, void *shader, void *mod)
{
    (void)key;
    return mod_is_voice(mod, shader);
}

bool mod_check_base(const Mod *mod, GError **error)
{
    g_autoptr(GPtrArray) languages = mod_spoken_languages(mod);
    if (languages->len == 0 || g_hash_table_find(mod->shaders, is_voice, (void *)(uintptr_t)mod))
        return true;
    g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                "%s: there are recordings in sound/vo_%s, but no shader for any voice%s; name the "
                "game's q4base folder with --base",
                mod->root, (char *)languages->pdata[0],
                mod->has_base ? ", not even in the base game" : "");
    return false;
}
