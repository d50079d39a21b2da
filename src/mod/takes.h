/* The recordings in a mod's sound/, by the paths that shaders know them by. */
#pragma once

#include <glib.h>

/* The sample_key of a path, with sound/vo/ for any sound/vo_LANGUAGE/. The caller's to g_free. */
char *takes_key(const char *path);

/* Maps each takes_key to an array of Take. Recordings outside a voice folder count as English. */
GHashTable *takes_find(const char *sound_folder, GPtrArray *warnings);
