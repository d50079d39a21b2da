#include "input/file_finder.h"

#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"
#include "input/file_name.h"
#include "input/text_file.h"

#include <string.h>

struct FileFinder {
    GHashTable *listings; /* a folder's path -> its listing: a folded name -> NameMatch */
};

typedef struct {
    char *name; /* NULL when several files match equally well */
    int rank;   /* lower is better */
} NameMatch;

enum { RANK_WHOLE_NAME = -1 };

static void match_free(gpointer match)
{
    g_free(((NameMatch *)match)->name);
    g_free(match);
}

FileFinder *file_finder_new(void)
{
    FileFinder *finder = g_new(FileFinder, 1);
    finder->listings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    return finder;
}

void file_finder_free(FileFinder *finder)
{
    if (finder)
        g_hash_table_unref(finder->listings);
    g_free(finder);
}

static char *fold(const char *name)
{
    g_autofree char *text = text_from_file_name(name);
    return g_utf8_casefold(text, -1);
}

static void offer(GHashTable *listing, const char *spelling, const char *name, int rank)
{
    g_autofree char *key = fold(spelling);
    NameMatch *known = g_hash_table_lookup(listing, key);
    if (!known || rank < known->rank) {
        const NameMatch match = {g_strdup(name), rank};
        g_hash_table_insert(listing, g_steal_pointer(&key), g_memdup2(&match, sizeof match));
    } else if (rank == known->rank) {
        g_free(g_steal_pointer(&known->name));
    }
}

static void offer_entry(const char *name, NodeKind node, void *listing)
{
    (void)node;
    offer(listing, name, name, RANK_WHOLE_NAME);
    const FileKind kind = file_name_kind(name);
    if (kind < FILE_UNKNOWN) {
        g_autofree char *stem = file_name_stem(name);
        offer(listing, stem, name, (int)kind);
    }
}

static GHashTable *list_folder(const char *folder)
{
    GHashTable *listing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, match_free);
    tree_walk(folder, TREE_TOP_ONLY, offer_entry, listing, NULL);
    return listing;
}

static char *join(const char *folder, const char *path)
{
    if (g_path_is_absolute(path) || strcmp(folder, ".") == 0)
        return g_strdup(path);
    return path_join(folder, path);
}

static char *find_child(FileFinder *finder, const char *folder, const char *name)
{
    g_autofree char *exact = join(folder, name);
    if (file_exists(exact))
        return g_steal_pointer(&exact);
    GHashTable *listing = g_hash_table_lookup(finder->listings, folder);
    if (!listing) {
        listing = list_folder(folder);
        g_hash_table_insert(finder->listings, g_strdup(folder), listing);
    }
    g_autofree char *key = fold(name);
    const NameMatch *match = g_hash_table_lookup(listing, key);
    return match && match->name ? join(folder, match->name) : NULL;
}

char *file_finder_find(FileFinder *finder, const char *folder, const char *written)
{
    g_autofree char *exact = join(folder, written);
    if (file_exists(exact))
        return g_steal_pointer(&exact);

    g_autofree char *path = g_strdelimit(g_strdup(written), "\\", '/');
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    char *found = g_strdup(path[0] == '/' ? "/" : folder);
    for (char **name = names; found && *name; name++) {
        if (**name) {
            g_autofree char *parent = found;
            found = find_child(finder, parent, *name);
        }
    }
    return found ? found : join(folder, path);
}
