/* A CSV or TSV file or a workbook, as a header and the rows below it. */
#pragma once

#include "input/sheet_header.h"

typedef struct {
    char *path;
    char *text;
    SheetHeader header;
    RowReader rows; /* at the first below the header; copy it to read them */
    char *warning;  /* that a workbook's later sheet is not read, or NULL */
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

/* Whether the row has a text or an audio cell. */
bool sheet_row_is_filled(const Sheet *sheet, const GPtrArray *row);

/* Replaces `row`, which starts as zeros, with the next that is filled. */
bool sheet_next_row(const Sheet *sheet, RowReader *reader, SheetRow *row);

/* The same with the next row of any kind, but for a repeat of the header. */
bool sheet_next_any_row(const Sheet *sheet, RowReader *reader, SheetRow *row);

void sheet_row_clear(SheetRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetRow, sheet_row_clear)

/* Fails for a row whose text, at that position, a stray delimiter or a formula has spoiled. */
bool sheet_check_row(const Sheet *sheet, const GPtrArray *row, int text_position, GError **error);
