/* Tells a mod from a folder of recordings. */
#pragma once

#include "mod/mod.h"

/* Whether the folder has sound/, strings/ or an archive, or a base game beneath it. */
bool mod_has_parts(const ModPlace *place);

/* Sets `*mod` to the mod at the place, or to NULL if it is something else. Fails if it cannot be
 * read. */
bool mod_recognise(const ModPlace *place, Mod **mod, GError **error);
