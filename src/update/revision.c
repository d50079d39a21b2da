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
