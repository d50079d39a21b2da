#include "input/rows.h"

#include "base/limits.h"
#include "input/text_file.h"

#include <csv.h>
#include <string.h>

/* As many as a spreadsheet has. Any beyond are dropped. */
enum { MAX_COLUMNS = 16384 };

/* A longer cell is cut, and is then still too long to be a transcript or a path. */
enum { MAX_CELL_BYTES = 2 * MAX_TRANSCRIPT_BYTES };

typedef struct {
    GPtrArray *cells;
    bool ended;
} Row;

static void add_cell(void *bytes, size_t size, void *row)
{
    GPtrArray *cells = ((Row *)row)->cells;
    const char *text = size ? bytes : "";
    if (size > MAX_CELL_BYTES)
        size = (size_t)(g_utf8_prev_char(text + MAX_CELL_BYTES) - text);
    if (cells->len < MAX_COLUMNS)
        g_ptr_array_add(cells, text_trimmed(text, size));
}

static void end_row(int terminator, void *row)
{
    (void)terminator;
    ((Row *)row)->ended = true;
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

/* Moves the reader past one row. With `quote` at 0, quotes are text like any other. */
static GPtrArray *parse_row(RowReader *reader, unsigned char quote)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)reader->delimiter);
    csv_set_quote(&parser, quote);
    csv_set_space_func(&parser, is_space);
    csv_set_realloc_func(&parser, g_realloc); /* a failure would pass for the sheet's end */
    csv_set_free_func(&parser, g_free);
    Row row = {g_ptr_array_new_with_free_func(g_free), false};
    bool valid = true;
    while (valid && !row.ended && *reader->rest) {
        size_t size = strcspn(reader->rest, "\n");
        size += reader->rest[size] == '\n';
        /* libcsv grows its buffer by this much at a time. */
        csv_set_blk_size(&parser, MAX(csv_get_buffer_size(&parser), size));
        valid = csv_parse(&parser, reader->rest, size, add_cell, end_row, &row) == size;
        reader->rest += size;
        reader->lines_read++;
    }
    valid = valid && csv_fini(&parser, add_cell, end_row, &row) == 0;
    csv_free(&parser);
    if (!valid)
        g_ptr_array_unref(g_steal_pointer(&row.cells));
    return row.cells;
}

GPtrArray *row_reader_next(RowReader *reader)
{
    if (!*reader->rest)
        return NULL;
    const RowReader start = *reader;
    GPtrArray *cells = parse_row(reader, '"');
    if (!cells) {
        /* Google Sheets' TSV and hand-typed rows hold quotes that enclose no cell. Taken for the
         * start of one, such a quote would swallow the rows after it. */
        *reader = start;
        cells = parse_row(reader, '\0');
    }
    const size_t empty_line_count = strspn(reader->rest, "\n");
    reader->rest += empty_line_count;
    reader->lines_read += empty_line_count;
    return cells;
}
