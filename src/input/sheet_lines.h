/* The lines that a sheet's rows stand for. */
#pragma once

#include "input/input.h"
#include "input/sheet.h"

/* As input_find_lines, but only a line can fail. */
GPtrArray *sheet_find_lines(const Sheet *sheet, const InputOptions *options);

/* Reads a row's start and end, of which 0 is the recording's edge. */
bool sheet_read_part(const Sheet *sheet, const GPtrArray *row, uint32_t *start_ms, uint32_t *end_ms,
                     GError **error);
