/* Runs the program as users do: in a shell, in a test's scratch folder. */
#pragma once

#include "support/scratch.h"

#include <stdbool.h>

/* Fails unless `command` ends with `status`. `lipsmith` is on the path, $ROOT is the project, and
 * $VOICES holds the sample recordings. Returns standard output and then standard error, which
 * last until the next call. */
const char *shell_run(void **state, int status, const char *command);

/* Skips a test that tests/windows/run cannot make, as it needs what only Linux has. */
void shell_needs_linux(void);

/* A file in the scratch folder, which lasts until the next call. */
const char *shell_read(void **state, const char *name);

/* `*` in the pattern stands for any text, as it does before and after it. */
#define assert_has(text, pattern) check_has(text, pattern, true, __FILE__, __LINE__)
#define assert_lacks(text, pattern) check_has(text, pattern, false, __FILE__, __LINE__)
void check_has(const char *text, const char *pattern, bool wanted, const char *file, int line);
