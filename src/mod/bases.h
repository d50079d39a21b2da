/* Where a mod is, and what lies beneath it. */
#pragma once

#include "files/search_path.h"

typedef struct {
    const char *root;       /* a folder, or a .pk4 */
    const GPtrArray *bases; /* paths from --base, highest first; if none, a q4base beside the mod */
    const char *ignored;    /* an archive of the mod to leave out, or NULL */
} ModPlace;

/* The paths of the folders beneath the mod, which may be none. Fails if a given one holds nothing
 * of a game. */
GPtrArray *bases_find(const ModPlace *place, GError **error);
