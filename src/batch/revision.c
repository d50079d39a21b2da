#include "batch/revision.h"

#include "files/output.h"
#include "quake/game_file.h"

/* Most runs change nothing and meet no other, so the lock is taken only to write, and the work is
 * done again only if the file changed meanwhile. */
static bool write_in_turn(const char *path, GBytes *present, GBytes *revised, Reviser reviser,
                          void *context, GError **error)
{
    OutputLock *lock = output_lock_one(path);
    g_autoptr(GBytes) latest = game_file_load(path, error);
    g_autoptr(GBytes) result = NULL;
    if (latest)
        result = g_bytes_equal(latest, present) ? g_bytes_ref(revised)
                                                : reviser(path, latest, context, error);
    bool is_written = result && (g_bytes_equal(result, latest) ||
                                 output_write(path, g_bytes_get_data(result, NULL),
                                              g_bytes_get_size(result), error));
    output_unlock(lock);
    return is_written;
}

bool revise(Revisions *revisions, const char *path, Reviser reviser, void *context, GError **error)
{
    g_autoptr(GBytes) present = game_file_load(path, error);
    g_autoptr(GBytes) revised = present ? reviser(path, present, context, error) : NULL;
    if (!revised || g_bytes_equal(revised, present))
        return revised != NULL;
    if (!revisions->is_dry && !write_in_turn(path, present, revised, reviser, context, error))
        return false;
    g_ptr_array_add(revisions->changed, g_strdup(path));
    return true;
}
