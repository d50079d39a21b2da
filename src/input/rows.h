/* Delimited text as rows of cells, to read and to write. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Columns are as many as a spreadsheet has. Any beyond are dropped. */
enum { MAX_COLUMNS = 16384, MAX_SHEET_BYTES = 64 << 20 };

typedef struct {
    const char *rest; /* the text still to be read, with \n for every line ending */
    char delimiter;
    size_t lines_read;
    bool is_workbook; /* so the text is our own, and a row counts as one line */
} RowReader;

/* The next row's cells, without the spaces around them, or NULL at the end. */
GPtrArray *row_reader_next(RowReader *reader);

/* The same for the next line, whose quotes are text unless they enclose cells within it. */
GPtrArray *row_reader_next_line(RowReader *reader);

/* "" for a cell that the row lacks, as at a position of -1. */
const char *row_cell(const GPtrArray *row, int position);

/* Whether the cell holds digits and nothing else. */
bool row_cell_is_number(const GPtrArray *row, int position);

/* Lengthens the row as needed. */
void row_set_cell(GPtrArray *row, int position, const char *text);

/* In quotes where it needs them. */
void row_append_cell(GString *text, const char *cell, char delimiter);

/* Without a line ending. */
void row_append(GString *text, const GPtrArray *row, char delimiter);
