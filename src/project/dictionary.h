/* The file of --dictionary. `encoding` is that of --encoding, or NULL. */
#pragma once

#include "text/overrides.h"

Overrides *dictionary_read(const char *path, const char *encoding, GError **error);

/* The file's bytes with one entry for `word` at their end, in place of those that it had.
 * `phonemes` is as in "S T R AA G". Every other line, the encoding and the line ending stay. */
GBytes *dictionary_with_entry(GBytes *file, const char *encoding, const char *word,
                              const char *phonemes, GError **error);
