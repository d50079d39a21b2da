/* What the titles in a sheet's header say about its columns. */
#pragma once

#include "input/rows.h"

#include <stdint.h>

typedef enum {
    COLUMN_AUDIO,
    COLUMN_TEXT,
    COLUMN_NAME,
    COLUMN_LANGUAGE,
    COLUMN_STRING,
    COLUMN_START,
    COLUMN_END,
    COLUMN_DURATION,
    COLUMN_ID,
    COLUMN_TAKE,
    COLUMN_TAKES,
    COLUMN_FOUND,
    COLUMN_COUNT,
} Column;

/* What makes a row a header, the surest first. */
typedef enum {
    HEADER_AUDIO_AND_TEXT,
    HEADER_NAMED_TEXT, /* any kind of text column, and one that leads to a recording */
    HEADER_TEXT_ALONE, /* enough for a script */
} HeaderKind;

/* A text column that is titled with its language. */
typedef struct {
    const char *language; /* from language_resolve */
    int position;
} Translation;

typedef struct {
    GPtrArray *titles;           /* of char * */
    int positions[COLUMN_COUNT]; /* -1 for a column that the sheet lacks */
    GArray *translations;        /* of Translation */
} SheetHeader;

bool sheet_header_fits(const GPtrArray *row, HeaderKind kind);

/* `first_row`, the one below the titles, may be NULL. Errors leave naming the sheet to the caller.
 */
bool sheet_header_read(SheetHeader *header, GPtrArray *titles, const GPtrArray *first_row,
                       GError **error);
void sheet_header_clear(SheetHeader *header);

/* How much a row looks like a header, to choose the one that an error shows. */
size_t sheet_header_likeness(const GPtrArray *row);

/* Lists the titles of `row`, which may be NULL, and those that `kind` takes. */
void sheet_header_fail(const GPtrArray *row, HeaderKind kind, GError **error);

/* The column's own title. */
const char *sheet_column_title(Column column);

/* The empty string where the row or the sheet has no such cell. */
const char *sheet_header_cell(const SheetHeader *header, const GPtrArray *row, Column column);

/* That of the language's own column, else that of the text column, else -1. */
int sheet_header_text_position(const SheetHeader *header, const char *language);

/* The milliseconds in a 1 of a column of times: 1 under "Start (ms)", else 1000. */
uint32_t sheet_header_unit_ms(const SheetHeader *header, Column column);

/* Whether the row is the header again, as where two sheets were joined. */
bool sheet_header_repeats(const SheetHeader *header, const GPtrArray *row);
