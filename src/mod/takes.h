/* The recordings in a mod's sound/, by the paths that shaders know them by. */
#pragma once

#include <glib.h>

/* A sample's recording in one language. */
typedef struct {
    const char *language;
    char *path;
    char *other_path; /* the same recording in a format that is less preferred, or NULL */
} Take;

/* The sample_key of a path, with sound/vo/ for any sound/vo_LANGUAGE/. The caller's to g_free. */
char *takes_key(const char *path);

/* The sample_key of the file that the game opens for a shader's `sample` in a language. The
 * caller's to g_free. */
char *takes_place(const char *sample, const char *language);

/* Maps each takes_key to an array of Take, for those of `files`, which are FoundFile, that are the
 * mod's own. Recordings outside a voice folder count as English. */
GHashTable *takes_find(const GPtrArray *files, GPtrArray *warnings);

/* For the others: maps each takes_place to a path, which `files` own. */
GHashTable *takes_find_in_base(const GPtrArray *files);

/* The one of that language in an array of Take, or NULL. `takes` may be NULL. */
const Take *takes_in(const GArray *takes, const char *language);
