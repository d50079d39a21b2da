/* A temporary folder for a test's files. */
#pragma once

#include <glib.h>

/* cmocka's set-up and tear-down: the state is the folder's path, and it is removed whole. */
int scratch_set_up(void **state);
int scratch_tear_down(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)

/* The path of `name` in the folder, with its parents made. It lives until the tear-down. */
const char *scratch_path(void **state, const char *name);

/* Writes the file and returns its path. A `size` of -1 is a string's. */
const char *scratch_write(void **state, const char *name, const void *bytes, gssize size);
