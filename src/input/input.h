/* Finds the lines of one or several recordings, a folder of them, or a sheet. */
#pragma once

#include "input/line.h"

typedef struct {
    const char *text;       /* -t as typed, or NULL; an error unless the input is one recording */
    const char *name;       /* -n, likewise */
    const char *language;   /* from language_resolve: that of lines which name none */
    const char *encoding;   /* --encoding, or NULL */
    const char *recordings; /* --recordings, or NULL */
    /* The paths, if more than one was named; else NULL. The input's path is then the first's
     * folder. */
    const GPtrArray *several;
    /* A folder that this run copies recordings to, and so does not search; or NULL. */
    const char *copies;
} InputOptions;

/* An array that owns its Line pointers, at least one, in a stable order. `path` may be "-" for
 * standard input. Sentences for the user, made with g_malloc, are added to `warnings`. */
GPtrArray *input_find_lines(const char *path, const InputOptions *options, GPtrArray *warnings,
                            GError **error);
