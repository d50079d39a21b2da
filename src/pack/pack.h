/* A mod's files to a .pk4. */
#pragma once

#include "files/output.h"
#include "pack/contents.h"

/* NAME.pk4 for a mod whose folder is NAME. The caller's to g_free. */
char *pack_default_path(const char *root);

/* Fails if writing to `path` would lose something: an archive that pack did not make, or one in the
 * mod's folder that has the only copy of a file. `forces` allows both, but for the base game's
 * archives. */
bool pack_check_target(const char *path, const Mod *mod, const Contents *contents, bool forces,
                       GError **error);

/* The caller commits `output`. */
bool pack_write(Output *output, const Contents *contents, GError **error);
