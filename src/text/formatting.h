/* Codes that style or stand in for text, and are never spoken. */
#pragma once

#include <stddef.h>

/* The length of the code that starts at `at` and lies before `end`, or 0. */
size_t formatting_length(const char *at, const char *end);
