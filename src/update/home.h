/* The mod that a file of declarations is written into, however its lines were found. */
#pragma once

#include <glib.h>

/* The folder of the mod whose lipsync/ holds `path`, or NULL. `bases` is as in ModPlace. The
 * caller's to g_free. */
char *home_find(const char *path, const GPtrArray *bases);
