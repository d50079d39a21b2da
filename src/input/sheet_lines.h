/* The lines that a sheet's rows stand for. */
#pragma once

#include "input/input.h"
#include "input/sheet.h"

/* As input_find_lines, but only a line can fail. */
GPtrArray *sheet_find_lines(const Sheet *sheet, const InputOptions *options);
