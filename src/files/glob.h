/* Patterns as in a shell: `*`, `?` and `[a-z]`, in any letter case. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Here `*` also matches a slash. */
bool glob_matches(const char *pattern, const char *name);

/* Adds the paths that `pattern` stands for, in order of name; each is the caller's to g_free. As in
 * a shell, that is the pattern itself where nothing matches, and also where a file has that name.
 */
void glob_expand(const char *pattern, GPtrArray *paths);
