#include "update/revision.h"

static void clear_revision(void *pointer)
{
    Revision *revision = pointer;
    g_free(revision->path);
    g_ptr_array_unref(revision->pieces);
}

GArray *revisions_new(void)
{
    GArray *revisions = g_array_new(FALSE, FALSE, sizeof(Revision));
    g_array_set_clear_func(revisions, clear_revision);
    return revisions;
}

void revisions_add(GArray *revisions, const char *path, Patch *patch)
{
    GPtrArray *pieces = patch_pieces(patch);
    if (pieces)
        g_array_append_vals(revisions, &(Revision){g_strdup(path), pieces}, 1);
}

struct Patches {
    GPtrArray *all; /* in the order of their first use */
    GHashTable *by_file;
};

Patches *patches_new(void)
{
    Patches *patches = g_new(Patches, 1);
    *patches = (Patches){g_ptr_array_new_with_free_func((GDestroyNotify)patch_free),
                         g_hash_table_new(NULL, NULL)};
    return patches;
}

void patches_free(Patches *patches)
{
    g_hash_table_unref(patches->by_file);
    g_ptr_array_unref(patches->all);
    g_free(patches);
}

Patch *patches_for(Patches *patches, const GameFile *file)
{
    Patch *patch = g_hash_table_lookup(patches->by_file, file);
    if (!patch) {
        patch = patch_new(file);
        g_ptr_array_add(patches->all, patch);
        g_hash_table_insert(patches->by_file, (void *)(uintptr_t)file, patch);
    }
    return patch;
}

void revisions_add_all(GArray *revisions, const Patches *patches, const Store *store)
{
    for (guint i = 0; i < patches->all->len; i++) {
        Patch *patch = patches->all->pdata[i];
        g_autofree char *path = store_writable_path(store, patch_file(patch));
        revisions_add(revisions, path, patch);
    }
}

bool revision_write(const Revision *revision, const char *path, GError **error)
{
    return output_write_pieces(path, (GBytes *const *)revision->pieces->pdata,
                               revision->pieces->len, error);
}

bool revisions_check(const GArray *revisions, GError **error)
{
    for (guint i = 0; i < revisions->len; i++) {
        const char *path = g_array_index(revisions, Revision, i).path;
        if (*path && !output_check(path, error))
            return false;
    }
    return true;
}

OutputLock *revisions_lock(const GArray *revisions)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < revisions->len; i++)
        if (*g_array_index(revisions, Revision, i).path)
            g_ptr_array_add(paths, g_array_index(revisions, Revision, i).path);
    return output_lock(paths);
}
