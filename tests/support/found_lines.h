/* What input_find_lines finds, as text that a test can compare. */
#pragma once

#include "input/input.h"

/* `path` is in the scratch folder, which is left out of all paths in the result. A line is
 * "name|language|audio|transcript", then "|start-end", "|string" and "|!origin: fault" if it has
 * them, and "\n"; no transcript is "-". A warning is "?warning\n", and an error "!error". `options`
 * may be NULL, and `*` in the pattern stands for any text within a line. */
void assert_found_lines(void **state, const char *path, const InputOptions *options,
                        const char *pattern);
