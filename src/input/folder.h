/* The lines of a folder: every recording in it and below it. */
#pragma once

#include "input/input.h"

/* As input_find_lines. */
GPtrArray *folder_find_lines(const char *folder, const InputOptions *options, GPtrArray *warnings,
                             GError **error);

/* Of two files for one line: warns if their lengths differ. */
void folder_compare_lengths(const char *taken, const char *other, GPtrArray *warnings);
