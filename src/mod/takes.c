#include "mod/takes.h"

#include "files/path.h"
#include "files/search_path.h"
#include "input/file_name.h"
#include "input/text_file.h"
#include "quake/shaders.h"
#include "text/language.h"

#include <string.h>

/* The LANGUAGE of a sample_key under sound/vo_LANGUAGE/, else NULL. */
static char *folder_language(const char *key)
{
    if (!g_str_has_prefix(key, VOICE_FOLDER_PREFIX))
        return NULL;
    const char *language = key + strlen(VOICE_FOLDER_PREFIX);
    const char *slash = strchr(language, '/');
    return slash ? g_strndup(language, (size_t)(slash - language)) : NULL;
}

char *takes_key(const char *path)
{
    g_autofree char *key = sample_key(path);
    g_autofree char *language = folder_language(key);
    if (!language)
        return g_steal_pointer(&key);
    return g_strconcat(VOICE_PREFIX, key + strlen(VOICE_FOLDER_PREFIX) + strlen(language) + 1,
                       NULL);
}

char *takes_place(const char *sample, const char *language)
{
    g_autofree char *key = takes_key(sample);
    if (!g_str_has_prefix(key, VOICE_PREFIX))
        return g_steal_pointer(&key);
    return g_strconcat(VOICE_FOLDER_PREFIX, language, "/", key + strlen(VOICE_PREFIX), NULL);
}

static bool is_recording(const FoundFile *file)
{
    return path_below(file->name, "sound") && file_name_kind(file->name) < FILE_UNKNOWN;
}

static char *place_of(const FoundFile *file)
{
    g_autofree char *text = g_str_is_ascii(file->name) ? NULL : text_from_file_name(file->name);
    return sample_key(text ? text : file->name);
}

static void clear_take(void *take)
{
    g_free(((Take *)take)->path);
    g_free(((Take *)take)->other_path);
}

/* Lower is better: what the game plays, and of those what loses nothing. */
static int rank_of(const char *path)
{
    return path_has_suffix(path, ".wav") ? 0 : path_has_suffix(path, ".ogg") ? 1 : 2;
}

static void add_take(GArray *takes, const char *language, const char *path)
{
    for (guint i = 0; i < takes->len; i++) {
        Take *take = &g_array_index(takes, Take, i);
        if (strcmp(take->language, language) != 0)
            continue;
        g_autofree char *other = g_strdup(path);
        if (rank_of(other) < rank_of(take->path)) {
            char *better = other;
            other = take->path;
            take->path = better;
        }
        if (!take->other_path && rank_of(other) < 2)
            take->other_path = g_steal_pointer(&other);
        return;
    }
    Take take = {language, g_strdup(path), NULL};
    g_array_insert_val(takes, language_is_english(language) ? 0 : takes->len, take);
}

/* NULL, with one warning for each folder, where the game would not look for a voice. */
static const char *find_language(const char *key, const FoundFile *file, GHashTable *known,
                                 GPtrArray *warnings)
{
    g_autofree char *name = folder_language(key);
    if (!name && !g_str_has_prefix(key, VOICE_PREFIX))
        return ENGLISH;
    void *found = NULL;
    if (g_hash_table_lookup_extended(known, name ? name : "", NULL, &found))
        return found;
    const char *language = name ? language_resolve(name, NULL) : NULL;
    if (!language || strcmp(language, name) != 0) {
        const int root_length = (int)(strlen(file->path) - strlen(file->name));
        g_ptr_array_add(warnings,
                        g_strdup_printf("%.*s/vo%s%s: skipped, as the game looks for voices in "
                                        "sound/vo_LANGUAGE, such as sound/vo_%s",
                                        root_length + (int)strlen("sound"), file->path,
                                        name ? "_" : "", name ? name : "",
                                        language ? language : ENGLISH));
        language = NULL;
    }
    g_hash_table_insert(known, g_strdup(name ? name : ""), (void *)(uintptr_t)language);
    return language;
}

GHashTable *takes_find(const GPtrArray *files, GPtrArray *warnings)
{
    GHashTable *all =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) languages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        const FoundFile *file = files->pdata[i];
        if (!file->is_own || !is_recording(file))
            continue;
        g_autofree char *place = place_of(file);
        const char *language = find_language(place, file, languages, warnings);
        if (!language)
            continue;
        g_autofree char *text = text_from_file_name(file->name);
        g_autofree char *key = takes_key(text);
        GArray *takes = g_hash_table_lookup(all, key);
        if (!takes) {
            takes = g_array_sized_new(FALSE, FALSE, sizeof(Take), 1);
            g_array_set_clear_func(takes, clear_take);
            g_hash_table_insert(all, g_steal_pointer(&key), takes);
        }
        add_take(takes, language, file->path);
    }
    return all;
}

GHashTable *takes_find_in_base(const GPtrArray *files)
{
    GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        const FoundFile *file = files->pdata[i];
        g_autofree char *place = !file->is_own && is_recording(file) ? place_of(file) : NULL;
        if (place && (path_has_suffix(file->name, ".ogg") || !g_hash_table_contains(paths, place)))
            g_hash_table_insert(paths, g_steal_pointer(&place), file->path);
    }
    return paths;
}

const Take *takes_in(const GArray *takes, const char *language)
{
    for (guint i = 0; takes && i < takes->len; i++)
        if (strcmp(g_array_index(takes, Take, i).language, language) == 0)
            return &g_array_index(takes, Take, i);
    return NULL;
}
