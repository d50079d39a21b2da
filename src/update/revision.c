#include "update/revision.h"

static void clear_revision(void *pointer)
{
    Revision *revision = pointer;
    g_free(revision->path);
    g_bytes_unref(revision->bytes);
}

GArray *revisions_new(void)
{
    GArray *revisions = g_array_new(FALSE, FALSE, sizeof(Revision));
    g_array_set_clear_func(revisions, clear_revision);
    return revisions;
}

void revisions_add(GArray *revisions, const char *path, const GameFile *source, Patch *patch)
{
    g_autoptr(GBytes) bytes = patch_apply(patch);
    if (bytes == source->bytes || g_bytes_equal(bytes, source->bytes))
        return;
    Revision revision = {g_strdup(path), g_steal_pointer(&bytes)};
    g_array_append_val(revisions, revision);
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
