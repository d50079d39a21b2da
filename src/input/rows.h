/* Splits delimited text into rows of cells. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *rest; /* the text still to be read, with \n for every line ending */
    char delimiter;
    size_t lines_read;
} RowReader;

/* The next row's cells, without the spaces around them, or NULL at the end. */
GPtrArray *row_reader_next(RowReader *reader);
