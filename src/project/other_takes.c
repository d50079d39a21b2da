#include "project/other_takes.h"

#include "base/system.h"
#include "files/path.h"
#include "files/tree.h"
#include "input/line.h"
#include "quake/shaders.h"

#include <string.h>

/* From this many lines on, listing their folder is quicker than asking for each neighbour. */
enum { FEWEST_LINES_TO_LIST = 50 };

typedef struct {
    bool has_wav;
    bool has_ogg;
} Formats;

static void note_format(const char *name, NodeKind kind, void *formats)
{
    (void)kind;
    ((Formats *)formats)->has_wav |= path_has_suffix(name, ".wav");
    ((Formats *)formats)->has_ogg |= path_has_suffix(name, ".ogg");
}

static bool has_both_formats(const char *folder)
{
    Formats formats = {0};
    tree_walk(folder, TREE_TOP_ONLY, note_format, &formats, NULL);
    return formats.has_wav && formats.has_ogg;
}

static bool is_in_voice_folder(const char *folder)
{
    g_autofree char *absolute = system_absolute_path(folder);
    g_autofree char *lower = g_ascii_strdown(absolute, -1);
    return strstr(lower, "/" VOICE_FOLDER_PREFIX) != NULL;
}

void other_takes_find(const GPtrArray *lines)
{
    g_autoptr(GHashTable) by_folder =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < lines->len; i++) {
        Line *line = lines->pdata[i];
        g_autofree char *folder = g_path_get_dirname(line->audio_path);
        GPtrArray *neighbours = g_hash_table_lookup(by_folder, folder);
        if (!neighbours) {
            neighbours = g_ptr_array_new();
            g_hash_table_insert(by_folder, g_steal_pointer(&folder), neighbours);
        }
        g_ptr_array_add(neighbours, line);
    }
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, by_folder);
    for (void *folder, *value; g_hash_table_iter_next(&iterator, &folder, &value);) {
        const GPtrArray *neighbours = value;
        if (!is_in_voice_folder(folder) ||
            (neighbours->len >= FEWEST_LINES_TO_LIST && !has_both_formats(folder)))
            continue;
        for (guint i = 0; i < neighbours->len; i++)
            line_find_other_take(neighbours->pdata[i]);
    }
}
