#include "input/recording_index.h"

#include "base/error.h"
#include "files/path.h"
#include "files/tree.h"
#include "input/file_name.h"
#include "input/text_file.h"
#include "text/language.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    char *relative;
    char *key; /* of `relative` */
    FileKind kind;
} IndexedRecording;

struct RecordingIndex {
    char *folder;
    const char *avoided;
    GPtrArray *recordings; /* of IndexedRecording; NULL until the first search */
    GHashTable *by_tail;   /* each end of a key from a slash on -> an array of its recordings */
    GHashTable *languages; /* a folder's name -> the language that it is named for, or NULL */
};

static void recording_free(gpointer recording)
{
    g_free(((IndexedRecording *)recording)->relative);
    g_free(((IndexedRecording *)recording)->key);
    g_free(recording);
}

RecordingIndex *recording_index_new(const char *folder, const char *avoided)
{
    const RecordingIndex index = {
        .folder = g_strdup(folder),
        .avoided = avoided,
        .by_tail =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref),
        .languages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return g_memdup2(&index, sizeof index);
}

void recording_index_free(RecordingIndex *index)
{
    g_free(index->folder);
    g_hash_table_unref(index->by_tail);
    g_clear_pointer(&index->recordings, g_ptr_array_unref);
    g_hash_table_unref(index->languages);
    g_free(index);
}

/* A slash and then the path, without letter case or a recording's extension. */
static char *key_of(const char *path)
{
    g_autofree char *stem =
        file_kind_is_sound(file_name_kind(path)) ? file_name_stem(path) : g_strdup(path);
    g_autofree char *text = text_from_file_name(stem);
    g_autofree char *folded = g_utf8_casefold(text, -1);
    return g_strconcat("/", g_strdelimit(folded, "\\", '/'), NULL);
}

static void add_file(const char *relative, NodeKind node, void *context)
{
    const RecordingIndex *index = context;
    const FileKind kind = file_name_kind(relative);
    if (node == NODE_FOLDER || node == NODE_STREAM || !file_kind_is_sound(kind))
        return;
    IndexedRecording *recording = g_new(IndexedRecording, 1);
    *recording = (IndexedRecording){g_strdup(relative), key_of(relative), kind};
    g_ptr_array_add(index->recordings, recording);
    for (char *tail = recording->key; tail; tail = strchr(tail + 1, '/')) {
        GPtrArray *namesakes = g_hash_table_lookup(index->by_tail, tail);
        if (!namesakes)
            g_hash_table_insert(index->by_tail, tail, namesakes = g_ptr_array_new());
        g_ptr_array_add(namesakes, recording);
    }
}

/* That of the nearest folder that is named for one, as "german", "vo_german" and "de" are. The
 * index's own folder counts. */
static const char *language_of(RecordingIndex *index, const IndexedRecording *recording)
{
    static const char *const FILLERS[] = {"vo", "voice", "voices", "audio", "dub", "takes", NULL};
    g_autofree char *root = g_path_get_basename(index->folder);
    g_autofree char *path = g_strconcat(root, recording->key, NULL);
    void *language = NULL;
    for (char *slash = NULL; !language && (slash = strrchr(path, '/'));) {
        *slash = '\0';
        const char *name = path_name(path);
        if (!g_hash_table_lookup_extended(index->languages, name, NULL, &language)) {
            language = (void *)(uintptr_t)language_named_by(name, FILLERS);
            g_hash_table_insert(index->languages, g_strdup(name), language);
        }
    }
    return language;
}

/* Higher is better, and 0 will not do. A copy in a mod loses to the studio's own recording. */
static int rank_of(RecordingIndex *index, const IndexedRecording *recording, const char *language,
                   bool needs_language_folder)
{
    const char *own = language_of(index, recording);
    const int fit = !own ? 2 : g_str_equal(own, language) ? 3 : 1;
    if (needs_language_folder && fit < 3)
        return 0;
    return fit + (fit > 1 && !strstr(recording->key, "/sound/vo_") ? 3 : 0);
}

/* `rival` is set where another file, and no mere encoding of the same, would do as well. */
static const IndexedRecording *choose(RecordingIndex *index, const char *key, const char *language,
                                      bool needs_language_folder, const IndexedRecording **rival)
{
    const GPtrArray *namesakes = g_hash_table_lookup(index->by_tail, key);
    const guint count = namesakes ? namesakes->len : 0;
    const IndexedRecording *best = NULL;
    int best_rank = 0;
    for (guint i = 0; i < count; i++) {
        const IndexedRecording *recording = namesakes->pdata[i];
        const int rank = needs_language_folder || count > 1
                             ? rank_of(index, recording, language, needs_language_folder)
                             : 1;
        if (rank > best_rank) {
            best = recording;
            best_rank = rank;
            *rival = NULL;
        } else if (best && rank == best_rank) {
            if (!g_str_equal(recording->key, best->key) || recording->kind == best->kind)
                *rival = recording;
            else if (recording->kind < best->kind)
                best = recording;
        }
    }
    return best;
}

char *recording_index_find(RecordingIndex *index, const char *name, const char *language,
                           bool needs_language_folder, GError **error)
{
    if (!index->recordings) {
        index->recordings = g_ptr_array_new_with_free_func(recording_free);
        tree_walk_avoiding(index->folder, index->avoided, add_file, index, NULL);
    }
    g_autofree char *key = key_of(name);
    const IndexedRecording *rival = NULL;
    const IndexedRecording *best = choose(index, key, language, needs_language_folder, &rival);
    if (rival)
        g_set_error(
            error, FAULT_DOMAIN, FAULT_INPUT,
            "%s and %s could each be its recording; move one, or name the right folder with "
            "--recordings",
            best->relative, rival->relative);
    else if (!best && needs_language_folder)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "no recording named %s is in a folder named %s below \"%s\"; a sheet with "
                    "several languages needs a folder for each, beside it or below --recordings",
                    name, language, index->folder);
    else if (!best)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "no recording named %s is anywhere below \"%s\"; name the recordings' folder "
                    "with --recordings, or the file in an audio column",
                    name, index->folder);
    if (!best || rival)
        return NULL;
    return path_join(g_str_equal(index->folder, ".") ? "" : index->folder, best->relative);
}
