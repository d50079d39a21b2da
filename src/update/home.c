#include "update/home.h"

#include "base/system.h"
#include "files/path.h"
#include "mod/recognise.h"

#include <string.h>

/* What holds the nearest folder named lipsync in a path, or NULL. */
static char *find_root_in(const char *path)
{
    g_autofree char *slashed = g_strconcat("/", path, NULL);
    g_autofree char *lower = g_ascii_strdown(slashed, -1);
    const char *found = g_strrstr(lower, "/lipsync/");
    if (!found || strstr(found, "/../"))
        return NULL;
    return found == lower ? g_strdup(".") : g_strndup(path, (size_t)MAX(found - lower - 1, 1));
}

/* People name their own project folders lipsync too. So unless the path was typed as in a mod, such
 * as lipsync/ai/a.lipsync or /games/mymod/lipsync/a.lipsync, more of a mod must stand beside it. */
char *home_find(const char *path, const GPtrArray *bases)
{
    g_autofree char *absolute = system_absolute_path(path);
    g_autofree char *folder = g_path_get_dirname(path);
    char *typed = find_root_in(path);
    if (typed && (!g_path_is_absolute(path) || path_has_suffix(folder, "/lipsync")))
        return typed;
    g_autofree char *root = typed ? typed : find_root_in(absolute);
    return root && mod_has_parts(&(ModPlace){.root = root, .bases = bases}) ? g_steal_pointer(&root)
                                                                            : NULL;
}
