/* A CSV or TSV file or a workbook, as a header and the rows below it. */
#pragma once

#include "input/sheet_header.h"

typedef struct {
    char *path;
    char *text;
    SheetHeader header;
    RowReader rows; /* at the first below the header; copy it to read them */
} Sheet;

typedef struct {
    GPtrArray *cells; /* of char * */
    size_t number;    /* as an editor or a spreadsheet shows it, from 1 */
} SheetRow;

/* `least` is the poorest header that will do. The sheet has 1 to MAX_SHEET_ROWS rows. `encoding` is
 * that of --encoding, or NULL. Errors name the file. */
Sheet *sheet_open(const char *path, const char *encoding, HeaderKind least, GError **error);

/* The same for a file that is in memory. */
Sheet *sheet_parse(GBytes *file, const char *path, const char *encoding, HeaderKind least,
                   GError **error);

void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* Replaces `row`, which starts as zeros, with the next that has a text or a recording. */
bool sheet_next_row(const Sheet *sheet, RowReader *reader, SheetRow *row);

void sheet_row_clear(SheetRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetRow, sheet_row_clear)

/* Fails for a row whose text, at that position, a stray delimiter or a formula has spoiled. */
bool sheet_check_row(const Sheet *sheet, const GPtrArray *row, int text_position, GError **error);
