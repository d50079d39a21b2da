#include "input/rows.h"

#include "base/limits.h"
#include "input/text_file.h"

#include <csv.h>
#include <stdint.h>
#include <string.h>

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
static GPtrArray *parse_row(RowReader *reader, unsigned char quote, size_t max_lines)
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
    for (size_t i = 0; valid && !row.ended && *reader->rest && i < max_lines; i++) {
        size_t size = strcspn(reader->rest, "\n");
        size += reader->rest[size] == '\n';
        /* libcsv grows its buffer by this much at a time. */
        csv_set_blk_size(&parser, MAX(csv_get_buffer_size(&parser), size));
        valid = csv_parse(&parser, reader->rest, size, add_cell, end_row, &row) == size;
        reader->rest += size;
        reader->lines_read += i == 0 || !reader->is_workbook;
    }
    valid = valid && csv_fini(&parser, add_cell, end_row, &row) == 0;
    csv_free(&parser);
    if (!valid)
        g_ptr_array_unref(g_steal_pointer(&row.cells));
    return row.cells;
}

static GPtrArray *next_row(RowReader *reader, size_t max_lines)
{
    if (!*reader->rest)
        return NULL;
    const RowReader start = *reader;
    GPtrArray *cells = parse_row(reader, '"', max_lines);
    if (!cells) {
        /* Google Sheets' TSV and hand-typed rows hold quotes that enclose no cell. Taken for the
         * start of one, such a quote would swallow the rows after it. */
        *reader = start;
        cells = parse_row(reader, '\0', 1);
    }
    const size_t empty_line_count = strspn(reader->rest, "\n");
    reader->rest += empty_line_count;
    reader->lines_read += empty_line_count;
    return cells;
}

GPtrArray *row_reader_next(RowReader *reader)
{
    return next_row(reader, SIZE_MAX);
}

GPtrArray *row_reader_next_line(RowReader *reader)
{
    return next_row(reader, 1);
}

const char *row_cell(const GPtrArray *row, int position)
{
    return position >= 0 && (guint)position < row->len ? row->pdata[position] : "";
}

bool row_cell_is_number(const GPtrArray *row, int position)
{
    const char *cell = row_cell(row, position);
    return *cell && !cell[strspn(cell, "0123456789")];
}

void row_set_cell(GPtrArray *row, int position, const char *text)
{
    char *copy = g_strdup(text);
    while (row->len <= (guint)position)
        g_ptr_array_add(row, g_strdup(""));
    g_free(row->pdata[position]);
    row->pdata[position] = copy;
}

void row_append_cell(GString *text, const char *cell, char delimiter)
{
    const char special[] = {delimiter, '"', '\n', '\r', '\0'};
    /* A spreadsheet would run "=1+1" and spoil "- Go!". A space, which we do not read, stops that.
     */
    g_autofree char *spaced = *cell && strchr("=+-@", *cell) ? g_strconcat(" ", cell, NULL) : NULL;
    cell = spaced ? spaced : cell;
    if (!spaced && !strpbrk(cell, special)) {
        g_string_append(text, cell);
        return;
    }
    const size_t start = text->len;
    const size_t size = csv_write(NULL, 0, cell, strlen(cell));
    csv_write(g_string_set_size(text, start + size)->str + start, size, cell, strlen(cell));
}

void row_append(GString *text, const GPtrArray *row, char delimiter)
{
    for (guint i = 0; i < row->len; i++) {
        if (i > 0)
            g_string_append_c(text, delimiter);
        row_append_cell(text, row->pdata[i], delimiter);
    }
}
