#include "input/sheet.h"

#include "base/error.h"
#include "base/limits.h"
#include "files/file.h"
#include "files/path.h"
#include "input/file_name.h"
#include "input/text_file.h"
#include "input/workbook.h"
#include "input/worksheet.h"

#include <string.h>

enum { MAX_TITLE_ROWS = 100 };

/* The search for a header, through the sheets of a workbook. */
typedef struct {
    const char *text;
    GPtrArray *row;  /* the header once it is found, and until then the likeliest */
    size_t likeness; /* SIZE_MAX once it is found */
    RowReader rows;  /* below `row` */
} HeaderSearch;

/* The character after "sep=" on Excel's first line, else a comma. */
static char stated_delimiter(const char *text)
{
    text += text[0] == '"';
    if (g_ascii_strncasecmp(text, "sep=", 4) == 0 && g_ascii_ispunct(text[4]) && text[4] != '"')
        return text[4];
    return ',';
}

static bool find_header_row(HeaderSearch *search, RowReader reader, HeaderKind kind)
{
    for (int i = 0; i <= MAX_TITLE_ROWS; i++) {
        g_autoptr(GPtrArray) row = row_reader_next(&reader);
        if (!row)
            break;
        const size_t likeness =
            sheet_header_fits(row, kind) ? SIZE_MAX : sheet_header_likeness(row);
        if (likeness > search->likeness) {
            g_clear_pointer(&search->row, g_ptr_array_unref);
            search->row = g_steal_pointer(&row);
            search->likeness = likeness;
            search->rows = reader;
        }
        if (likeness == SIZE_MAX)
            return true;
    }
    return false;
}

/* Tries the kinds of header from `best` to `least`. */
static bool find_header(HeaderSearch *search, bool is_workbook, HeaderKind best, HeaderKind least)
{
    const char *text = search->text;
    const char delimiters[] = {stated_delimiter(text), '\t', ';', ',', '|', '\0'};
    for (HeaderKind kind = best; kind <= least; kind++)
        for (const char *delimiter = is_workbook ? "," : delimiters; *delimiter; delimiter++)
            if (find_header_row(search, (RowReader){text, *delimiter, 0, is_workbook}, kind))
                return true;
    return false;
}

/* A script that goes on in a second sheet must not lose those lines unnoticed. */
static char *warn_of_later_sheets(const char *path, Workbook *workbook, size_t taken,
                                  HeaderKind kind)
{
    for (size_t i = taken + 1; i < workbook_sheet_count(workbook); i++) {
        g_autofree char *text = workbook_sheet_text(workbook, i, NULL);
        if (!text)
            break;
        HeaderSearch search = {.text = text};
        const bool has_header = find_header(&search, true, kind, kind);
        g_clear_pointer(&search.row, g_ptr_array_unref);
        if (has_header && *search.rows.rest)
            return g_strdup_printf(
                "%s: only the sheet \"%s\" is read; if \"%s\" has lines too, move "
                "them there, and if not, hide it",
                path, workbook_sheet_name(workbook, taken), workbook_sheet_name(workbook, i));
    }
    return NULL;
}

/* False only for an error. A cover sheet may well have a cell that says "English" or "Text", so
 * such a header counts only when no sheet has a better one. */
static bool search_workbook(HeaderSearch *search, Sheet *sheet, GBytes *file, HeaderKind least,
                            GError **error)
{
    g_autoptr(Workbook) workbook = workbook_open(file, error);
    if (!workbook)
        return false;
    for (HeaderKind kind = HEADER_NAMED_TEXT; kind <= least; kind++) {
        const HeaderKind best = kind == HEADER_NAMED_TEXT ? HEADER_AUDIO_AND_TEXT : kind;
        for (size_t i = 0; i < workbook_sheet_count(workbook); i++) {
            g_free(sheet->text);
            search->text = sheet->text = workbook_sheet_text(workbook, i, error);
            if (!sheet->text)
                return false;
            if (find_header(search, true, best, kind)) {
                sheet->warning = warn_of_later_sheets(sheet->path, workbook, i, kind);
                return true;
            }
        }
    }
    return true;
}

/* A script may be a plain list of lines. */
static void take_as_list(HeaderSearch *search)
{
    g_clear_pointer(&search->row, g_ptr_array_unref);
    search->row = g_ptr_array_new_with_free_func(g_free);
    row_set_cell(search->row, 0, sheet_column_title(COLUMN_TEXT));
    search->likeness = SIZE_MAX;
    search->rows = (RowReader){search->text, '\t', 0, false};
}

static bool search_text(HeaderSearch *search, Sheet *sheet, GBytes *file, const char *encoding,
                        HeaderKind least, GError **error)
{
    search->text = sheet->text =
        text_from_bytes(g_bytes_get_data(file, NULL), g_bytes_get_size(file), encoding, error);
    if (!sheet->text)
        return false;
    if (least == HEADER_TEXT_ALONE && path_has_suffix(sheet->path, ".txt") &&
        !strchr(sheet->text, '\t')) {
        if (!find_header(search, false, HEADER_AUDIO_AND_TEXT, HEADER_NAMED_TEXT))
            take_as_list(search);
    } else {
        find_header(search, false, HEADER_AUDIO_AND_TEXT, least);
    }
    return true;
}

static bool read_header(Sheet *sheet, GBytes *file, const char *encoding, HeaderKind least,
                        GError **error)
{
    HeaderSearch search = {0};
    const bool is_read = workbook_is_likely(file)
                             ? search_workbook(&search, sheet, file, least, error)
                             : search_text(&search, sheet, file, encoding, least, error);
    g_autoptr(GPtrArray) row = search.row;
    if (is_read && search.likeness != SIZE_MAX)
        sheet_header_fail(row, least, error);
    if (search.likeness != SIZE_MAX)
        return false;
    sheet->rows = search.rows;
    g_autoptr(GPtrArray) first_row = row_reader_next(&search.rows);
    return sheet_header_read(&sheet->header, row, first_row, error);
}

/* Before any row's files are looked for, so that too long a sheet is refused at once. */
static bool check_row_count(const Sheet *sheet, GError **error)
{
    RowReader reader = sheet->rows;
    g_auto(SheetRow) row = {0};
    size_t count = 0;
    bool is_filled = false;
    while (count <= MAX_SHEET_ROWS && sheet_next_any_row(sheet, &reader, &row)) {
        const bool has_line = sheet_row_is_filled(sheet, row.cells);
        is_filled |= has_line;
        count += has_line || *sheet_header_cell(&sheet->header, row.cells, COLUMN_ID) ||
                 *sheet_header_cell(&sheet->header, row.cells, COLUMN_NAME);
    }
    if (!is_filled)
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT,
                            "there is no row with a text or a recording below the header");
    else if (count > MAX_SHEET_ROWS)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "it has more rows than the limit of %d; split it", MAX_SHEET_ROWS);
    return is_filled && count <= MAX_SHEET_ROWS;
}

Sheet *sheet_parse(GBytes *file, const char *path, const char *encoding, HeaderKind least,
                   GError **error)
{
    g_autoptr(Sheet) sheet = g_new0(Sheet, 1);
    sheet->path = g_strdup(path);
    if (read_header(sheet, file, encoding, least, error) && check_row_count(sheet, error))
        return g_steal_pointer(&sheet);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

Sheet *sheet_open(const char *path, const char *encoding, HeaderKind least, GError **error)
{
    g_autoptr(GBytes) file = file_read(path, MAX_SHEET_BYTES, error);
    if (!file)
        g_prefix_error(error, "%s: ", path);
    return file ? sheet_parse(file, path, encoding, least, error) : NULL;
}

void sheet_free(Sheet *sheet)
{
    g_free(sheet->path);
    g_free(sheet->text);
    g_free(sheet->warning);
    sheet_header_clear(&sheet->header);
    g_free(sheet);
}

/* Whether a line of the file, read by itself, names a recording as a row does. A line of prose
 * within a cell may hold the delimiter too, as "Yes, sir" and "1,000 men" do. */
static bool stands_as_row(const Sheet *sheet, RowReader *reader, const GPtrArray *first)
{
    const int *positions = sheet->header.positions;
    const int position = positions[COLUMN_AUDIO] >= 0
                             ? positions[COLUMN_AUDIO]
                             : positions[positions[COLUMN_ID] >= 0 ? COLUMN_ID : COLUMN_NAME];
    const char *line = reader->rest;
    const char *delimiter = memchr(line, reader->delimiter, strcspn(line, "\n"));
    g_autoptr(GPtrArray) row = row_reader_next_line(reader);
    const char *key = row_cell(row, position);
    if (!delimiter || !*key)
        return false;
    if (file_name_kind(key) < FILE_UNKNOWN)
        return true;
    const bool is_like_first =
        row_cell_is_number(row, position) == row_cell_is_number(first, position);
    return !strpbrk(key, " \"") && is_like_first && (delimiter[1] != ' ' || strchr(key, '_'));
}

/* Two stray quotes can pair up, and enclose the rows between them as if those were one cell. */
static bool swallows_rows(const Sheet *sheet, RowReader reader, const char *end)
{
    RowReader second = reader;
    g_autoptr(GPtrArray) first = row_reader_next_line(&second);
    size_t count = 0;
    while (count < 2 && reader.rest < end)
        count += stands_as_row(sheet, &reader, first);
    return count == 2;
}

bool sheet_row_is_filled(const Sheet *sheet, const GPtrArray *row)
{
    const SheetHeader *header = &sheet->header;
    bool is_filled = *sheet_header_cell(header, row, COLUMN_AUDIO) ||
                     *sheet_header_cell(header, row, COLUMN_TEXT);
    for (guint i = 0; !is_filled && i < header->translations->len; i++)
        is_filled = *row_cell(row, g_array_index(header->translations, Translation, i).position);
    return is_filled;
}

static GPtrArray *next_cells(const Sheet *sheet, RowReader *reader)
{
    const RowReader start = *reader;
    g_autoptr(GPtrArray) cells = row_reader_next(reader);
    const bool spans_lines = reader->lines_read > start.lines_read + 1;
    if (start.is_workbook || !spans_lines || !swallows_rows(sheet, start, reader->rest))
        return g_steal_pointer(&cells);
    *reader = start;
    return row_reader_next_line(reader);
}

bool sheet_next_any_row(const Sheet *sheet, RowReader *reader, SheetRow *row)
{
    do {
        sheet_row_clear(row);
        row->number = reader->lines_read + 1;
        row->cells = next_cells(sheet, reader);
    } while (row->cells && sheet_header_repeats(&sheet->header, row->cells));
    return row->cells != NULL;
}

bool sheet_next_row(const Sheet *sheet, RowReader *reader, SheetRow *row)
{
    while (sheet_next_any_row(sheet, reader, row))
        if (sheet_row_is_filled(sheet, row->cells))
            return true;
    return false;
}

void sheet_row_clear(SheetRow *row)
{
    g_clear_pointer(&row->cells, g_ptr_array_unref);
}

bool sheet_check_row(const Sheet *sheet, const GPtrArray *row, int text_position, GError **error)
{
    static const char *const FAULTS[] = {"#NAME?",  "#REF!",           "#VALUE!", "#N/A",
                                         "#DIV/0!", "#NUM!",           "#NULL!",  "#SPILL!",
                                         "#ERROR!", UNCALCULATED_CELL, NULL};
    for (size_t i = sheet->header.titles->len; !sheet->rows.is_workbook && i < row->len; i++) {
        if (*(const char *)row->pdata[i]) {
            g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                        "the row has more cells than the header, from \"%s\" on; put double quotes "
                        "around text that holds the delimiter, and double any inside it",
                        (const char *)row->pdata[i]);
            return false;
        }
    }
    for (Column column = COLUMN_AUDIO; column <= COLUMN_ID; column++) {
        const char *cell =
            row_cell(row, column == COLUMN_TEXT ? text_position : sheet->header.positions[column]);
        if (*cell == '#' && g_strv_contains(FAULTS, cell)) {
            g_set_error(
                error, FAULT_DOMAIN, FAULT_INPUT,
                "a formula left %s in the %s cell; open the sheet, mend the cell and save it", cell,
                sheet_column_title(column));
            return false;
        }
    }
    return true;
}
