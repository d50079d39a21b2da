#include "files/tree.h"

#include "files/path.h"

#include <string.h>

typedef struct Folder {
    const struct Folder *parent;
    char *relative;
    uint64_t identity[2];
} Folder;

typedef struct {
    const char *root;
    TreeReach reach;
    TreeVisitor *visit;
    void *context;
    GPtrArray *warnings;
    GPtrArray *folders; /* owns every Folder */
    GQueue pending;
    GHashTable *entered; /* of Folder, by identity */
} Walk;

static void folder_free(void *folder)
{
    g_free(((Folder *)folder)->relative);
    g_free(folder);
}

static guint hash_folder(const void *folder)
{
    return (guint)((const Folder *)folder)->identity[1];
}

static gboolean is_same_folder(const void *first, const void *second)
{
    return memcmp(((const Folder *)first)->identity, ((const Folder *)second)->identity,
                  sizeof((const Folder *)first)->identity) == 0;
}

/* Links wait until last, so that a folder goes by its own name if it has one. */
static void add_pending(Walk *walk, const Folder *parent, const char *relative, bool is_link)
{
    Folder *folder = g_new(Folder, 1);
    *folder = (Folder){.parent = parent, .relative = g_strdup(relative)};
    g_ptr_array_add(walk->folders, folder);
    (is_link ? g_queue_push_tail : g_queue_push_head)(&walk->pending, folder);
}

static bool may_enter(Walk *walk, Folder *folder, const char *path)
{
    if (walk->reach == TREE_TOP_ONLY)
        return true;
    const FileStatus status = system_full_status(path);
    if (status.kind != NODE_FOLDER)
        return true; /* so that listing it reports why */
    memcpy(folder->identity, status.identity, sizeof folder->identity);
    if (walk->reach == TREE_EACH_FOLDER_ONCE)
        return g_hash_table_add(walk->entered, folder);
    for (const Folder *above = folder->parent; above; above = above->parent)
        if (is_same_folder(above, folder))
            return false;
    return true;
}

static int compare_entries(const void *first, const void *second)
{
    return strcmp(((const FolderEntry *)first)->name, ((const FolderEntry *)second)->name);
}

static void enter(Walk *walk, Folder *folder)
{
    g_autofree char *path = path_join(walk->root, folder->relative);
    if (!may_enter(walk, folder, path))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) entries = system_list(path, &error);
    if (!entries) {
        if (walk->warnings)
            g_ptr_array_add(walk->warnings,
                            g_strdup_printf("%s: cannot read it: %s", path, error->message));
        return;
    }
    g_array_sort(entries, compare_entries);
    for (guint i = 0; i < entries->len; i++) {
        const FolderEntry *entry = &g_array_index(entries, FolderEntry, i);
        g_autofree char *relative = path_join(folder->relative, entry->name);
        walk->visit(relative, entry->kind, walk->context);
        if (entry->kind == NODE_FOLDER && walk->reach != TREE_TOP_ONLY)
            add_pending(walk, folder, relative, entry->is_link);
    }
}

static void walk_from(const char *root, TreeReach reach, const char *avoided, TreeVisitor *visit,
                      void *context, GPtrArray *warnings)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(folder_free);
    g_autoptr(GHashTable) entered = g_hash_table_new(hash_folder, is_same_folder);
    Walk walk = {root, reach, visit, context, warnings, folders, G_QUEUE_INIT, entered};
    add_pending(&walk, NULL, "", false);
    enter(&walk, g_queue_pop_head(&walk.pending));
    Folder as_if_entered = {0};
    if (avoided)
        may_enter(&walk, &as_if_entered, avoided);
    while (!g_queue_is_empty(&walk.pending))
        enter(&walk, g_queue_pop_head(&walk.pending));
}

void tree_walk(const char *root, TreeReach reach, TreeVisitor *visit, void *context,
               GPtrArray *warnings)
{
    walk_from(root, reach, NULL, visit, context, warnings);
}

void tree_walk_avoiding(const char *root, const char *avoided, TreeVisitor *visit, void *context,
                        GPtrArray *warnings)
{
    walk_from(root, TREE_EACH_FOLDER_ONCE, avoided, visit, context, warnings);
}

typedef struct {
    const char *folder;
    const char *suffix;
    GPtrArray *paths;
} SuffixListing;

static void list_file(const char *relative, NodeKind kind, void *context)
{
    const SuffixListing *listing = context;
    if (kind != NODE_FOLDER && path_has_suffix(relative, listing->suffix))
        g_ptr_array_add(listing->paths, path_join(listing->folder, relative));
}

GPtrArray *tree_list(const char *folder, const char *suffix, bool descends)
{
    SuffixListing listing = {folder, suffix, g_ptr_array_new_with_free_func(g_free)};
    tree_walk(folder, descends ? TREE_EVERY_PATH : TREE_TOP_ONLY, list_file, &listing, NULL);
    paths_sort(listing.paths);
    return listing.paths;
}
