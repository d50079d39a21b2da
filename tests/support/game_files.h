/* Promises about the game's files, for property tests and fuzzers alike. Each check takes any
 * bytes, and returns the promise that they break, or NULL. */
#pragma once

#include "quake/patch.h"

const char *check_declarations(const void *data, size_t size);
const char *check_shaders(const void *data, size_t size);
const char *check_language_file(const void *data, size_t size);

/* "LINE: error: MESSAGE\n" for each finding in a file named `path`. The caller's to g_free. */
char *lint_text(const char *path, const void *data, size_t size);

/* A copy with the NUL after it that the readers need. */
GBytes *file_bytes(const void *data, size_t size);

/* The patched file, likewise. */
GBytes *patch_apply(Patch *patch, const GameFile *file);
