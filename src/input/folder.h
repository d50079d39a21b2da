/* The lines of many recordings: all in and below a folder, or several that were named. */
#pragma once

#include "input/input.h"

/* As input_find_lines. */
GPtrArray *folder_find_lines(const char *folder, const InputOptions *options, GPtrArray *warnings,
                             GError **error);

/* Likewise, for `options->several`. Each line is named as if its recording stood alone. */
GPtrArray *several_find_lines(const InputOptions *options, GPtrArray *warnings, GError **error);
