#include "files/search_path.h"

#include "base/error.h"
#include "files/archive.h"
#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"

#include <string.h>

typedef struct {
    char *path;
    Archive *archive; /* NULL for a folder's loose files */
    bool is_own;
} Place;

struct SearchPath {
    char *mod;
    GArray *places;       /* of Place, highest first */
    GHashTable *listings; /* a folder of the mod -> its names, by their lower case */
};

static void clear_place(void *place)
{
    g_free(((Place *)place)->path);
    archive_unref(((Place *)place)->archive);
}

/* `known` has the identities of the places so far, and of those that are to be left out. */
static bool is_new(GHashTable *known, const char *path)
{
    char *identity = path ? file_identity(path) : NULL;
    return !identity || g_hash_table_add(known, identity);
}

static bool add_archive(GArray *places, const char *path, bool is_own, GHashTable *known,
                        GError **error)
{
    if (!is_new(known, path))
        return true;
    Archive *archive = archive_open_shared(path, error);
    if (!archive) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    const Place place = {g_strdup(path), archive, is_own};
    g_array_append_val(places, place);
    return true;
}

static void add_loose_place(GArray *places, const char *root, bool is_own, GHashTable *known)
{
    if (!file_is_regular(root) && is_new(known, root)) {
        const Place loose = {g_strdup(root), NULL, is_own};
        g_array_append_val(places, loose);
    }
}

static bool add_archives(GArray *places, const char *root, bool is_own, GHashTable *known,
                         GError **error)
{
    if (file_is_regular(root))
        return add_archive(places, root, is_own, known, error);
    g_autoptr(GPtrArray) paths = tree_list(root, ARCHIVE_SUFFIX, false);
    for (guint i = paths->len; i-- > 0;) {
        const char *path = paths->pdata[i];
        if (!add_archive(places, strcmp(root, ".") == 0 ? path_name(path) : path, is_own, known,
                         error))
            return false;
    }
    return true;
}

static bool is_among(const char *path, const GPtrArray *paths)
{
    for (guint i = 0; i < paths->len; i++)
        if (file_is_same(path, paths->pdata[i]))
            return true;
    return false;
}

SearchPath *search_path_open(const char *mod, const GPtrArray *bases, const char *ignored,
                             GError **error)
{
    g_autoptr(SearchPath) search_path = g_new(SearchPath, 1);
    GArray *places = search_path->places = g_array_new(FALSE, FALSE, sizeof(Place));
    g_array_set_clear_func(places, clear_place);
    search_path->mod = g_strdup(mod);
    search_path->listings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    is_new(known, ignored);
    add_loose_place(places, mod, true, known);
    bool is_open = is_among(mod, bases) || add_archives(places, mod, true, known, error);
    for (guint i = 0; is_open && i < bases->len; i++) {
        add_loose_place(places, bases->pdata[i], false, known);
        is_open = add_archives(places, bases->pdata[i], false, known, error);
    }
    return is_open ? g_steal_pointer(&search_path) : NULL;
}

void search_path_free(SearchPath *search_path)
{
    if (!search_path)
        return;
    g_free(search_path->mod);
    g_array_unref(search_path->places);
    g_hash_table_unref(search_path->listings);
    g_free(search_path);
}

typedef struct {
    const char *folder;
    GPtrArray *files;
    GPtrArray *warnings;
    GHashTable *lowest;  /* a name in lower case -> the last FoundFile of it so far */
    GHashTable *folders; /* in lower case, those that exist in their own right */
    const Place *place;  /* the one being listed */
    guint rank;
    const char *top; /* `folder`, as that place spells it */
} Listing;

static void found_file_free(void *pointer)
{
    for (FoundFile *file = pointer, *next; file; file = next) {
        next = file->replaced;
        g_free(file->name);
        g_free(file->path);
        g_free(file);
    }
}

static void add_name(Listing *listing, const char *name, bool is_folder)
{
    char *key = g_ascii_strdown(name, -1);
    if (is_folder) {
        g_hash_table_add(listing->folders, key);
        return;
    }
    const Place *place = listing->place;
    FoundFile *file = g_new(FoundFile, 1);
    *file = (FoundFile){
        .name = g_strdup(name),
        .path = strcmp(place->path, ".") == 0 ? g_strdup(name) : path_join(place->path, name),
        .rank = listing->rank,
        .is_own = place->is_own,
        .is_archived = place->archive != NULL,
    };
    FoundFile *higher = g_hash_table_lookup(listing->lowest, key);
    if (higher)
        higher->replaced = file;
    else
        g_ptr_array_add(listing->files, file);
    g_hash_table_insert(listing->lowest, key, file);
}

static void add_loose(const char *relative, NodeKind kind, void *context)
{
    Listing *listing = context;
    g_autofree char *name = path_join(listing->top, relative);
    add_name(listing, name, kind == NODE_FOLDER);
}

static void walk_top(Listing *listing, const char *top)
{
    g_autofree char *path = path_join(listing->place->path, top);
    listing->top = top;
    tree_walk(path, TREE_EVERY_PATH, add_loose, listing,
              listing->place->is_own ? listing->warnings : NULL);
}

static void walk_if_wanted(const char *name, NodeKind kind, void *context)
{
    if (kind == NODE_FOLDER && g_ascii_strcasecmp(name, ((Listing *)context)->folder) == 0)
        walk_top(context, name);
}

static void add_archived(Listing *listing, const Archive *archive)
{
    const GArray *entries = archive_entries(archive);
    for (guint i = 0; i < entries->len; i++) {
        const ArchiveEntry *entry = &g_array_index(entries, ArchiveEntry, i);
        if (path_below(entry->name, listing->folder) && path_name(entry->name)[0] != '.' &&
            (entry->is_folder || archive_find(archive, entry->name) == entry))
            add_name(listing, entry->name, entry->is_folder);
    }
}

/* The game starts from the top folder, which therefore needs no entry. */
static bool is_unlisted(const Listing *listing, const FoundFile *file)
{
    g_autofree char *folder = g_ascii_strdown(file->name, -1);
    for (char *slash; (slash = strrchr(folder, '/')) != strchr(folder, '/');) {
        *slash = '\0';
        if (!g_hash_table_contains(listing->folders, folder))
            return true;
    }
    return false;
}

static int compare_files(const void *first, const void *second)
{
    return path_compare((*(FoundFile *const *)first)->name, (*(FoundFile *const *)second)->name);
}

GPtrArray *search_path_list(const SearchPath *search_path, const char *folder, GPtrArray *warnings)
{
    g_autoptr(GHashTable) lowest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *files = g_ptr_array_new_with_free_func(found_file_free);
    Listing listing = {.folder = folder,
                       .files = files,
                       .warnings = warnings,
                       .lowest = lowest,
                       .folders = folders};
    for (; listing.rank < search_path->places->len; listing.rank++) {
        listing.place = &g_array_index(search_path->places, Place, listing.rank);
        if (listing.place->archive)
            add_archived(&listing, listing.place->archive);
        else if (*folder)
            tree_walk(listing.place->path, TREE_TOP_ONLY, walk_if_wanted, &listing, NULL);
        else
            walk_top(&listing, "");
    }
    for (guint i = 0; i < files->len; i++) {
        FoundFile *file = files->pdata[i];
        file->is_unlisted = file->is_archived && is_unlisted(&listing, file);
    }
    g_ptr_array_sort(files, compare_files);
    return files;
}

static void note_spelling(const char *name, NodeKind kind, void *names)
{
    (void)kind;
    g_hash_table_insert(names, g_ascii_strdown(name, -1), g_strdup(name));
}

static const char *spelling_in(SearchPath *search_path, const char *folder, const char *name)
{
    GHashTable *names = g_hash_table_lookup(search_path->listings, folder);
    if (!names) {
        names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        tree_walk(folder, TREE_TOP_ONLY, note_spelling, names, NULL);
        g_hash_table_insert(search_path->listings, g_strdup(folder), names);
    }
    g_autofree char *key = g_ascii_strdown(name, -1);
    /* A new name is noted too, so that two spellings never make two files. */
    if (!g_hash_table_contains(names, key))
        note_spelling(name, NODE_MISSING, names);
    return g_hash_table_lookup(names, key);
}

char *search_path_writable(SearchPath *search_path, const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    char *path = g_strdup(search_path->mod);
    for (char **part = parts; *part; part++) {
        g_autofree char *folder = path;
        path = path_join(strcmp(folder, ".") == 0 ? "" : folder,
                         spelling_in(search_path, folder, *part));
    }
    return path;
}
