/* Finds a sheet's header, its delimiter and the columns that matter. */
#pragma once

#include "input/rows.h"

typedef enum {
    COLUMN_AUDIO,
    COLUMN_TEXT,
    COLUMN_NAME,
    COLUMN_LANGUAGE,
    COLUMN_STRING,
    COLUMN_COUNT,
} Column;

typedef struct {
    int positions[COLUMN_COUNT]; /* -1 for a column that the sheet lacks */
    size_t width;                /* in cells */
} SheetHeader;

/* Leaves `reader` at the row after the header. Errors leave naming the sheet to the caller. */
bool sheet_header_find(const char *text, SheetHeader *header, RowReader *reader, GError **error);

/* The empty string where the row or the sheet has no such cell. */
const char *sheet_header_cell(const SheetHeader *header, const GPtrArray *row, Column column);

/* Whether the row is the header again, as where two sheets were joined. */
bool sheet_header_repeats(const SheetHeader *header, const GPtrArray *row);
