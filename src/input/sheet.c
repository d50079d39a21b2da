#include "input/sheet.h"

#include "base/error.h"
#include "base/limits.h"
#include "input/file_name.h"
#include "input/line_text.h"
#include "input/sheet_header.h"
#include "text/language.h"

#include <string.h>

typedef struct {
    const char *path;
    const char *folder;
    const char *default_language;
    FileFinder *finder;
    SheetHeader header;
} Sheet;

static const char *cell(const Sheet *sheet, const GPtrArray *row, Column column)
{
    return sheet_header_cell(&sheet->header, row, column);
}

static bool holds_line(const Sheet *sheet, const GPtrArray *row)
{
    return (*cell(sheet, row, COLUMN_AUDIO) || *cell(sheet, row, COLUMN_TEXT)) &&
           !sheet_header_repeats(&sheet->header, row);
}

static bool check_cells(const Sheet *sheet, const GPtrArray *row, GError **error)
{
    for (size_t i = sheet->header.width; i < row->len; i++) {
        if (*(const char *)row->pdata[i]) {
            g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                        "the row has more cells than the header, from \"%s\" on; put double quotes "
                        "around text that holds the delimiter, and double any inside it",
                        (const char *)row->pdata[i]);
            return false;
        }
    }
    if (!*cell(sheet, row, COLUMN_AUDIO)) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT,
                            "the row names no recording; fill in its audio cell");
        return false;
    }
    return true;
}

static Line *line_of(const Sheet *sheet, const GPtrArray *row, size_t line_number)
{
    const char *audio = cell(sheet, row, COLUMN_AUDIO);
    const char *name = cell(sheet, row, COLUMN_NAME);
    const char *language = cell(sheet, row, COLUMN_LANGUAGE);
    const char *string_id = cell(sheet, row, COLUMN_STRING);

    Line *line = g_new0(Line, 1);
    line->origin = g_strdup_printf("%s:%zu", sheet->path, line_number);
    line->audio_path =
        *audio ? file_finder_find(sheet->finder, sheet->folder, audio) : g_strdup("");
    line->string_id = *string_id ? g_strdup(string_id) : NULL;
    if (*name)
        line->name = g_strdup(name);
    else if (*audio)
        line->name = file_name_line(line->audio_path);
    else
        line->name = g_strdup_printf("row_%zu", line_number);

    check_cells(sheet, row, &line->fault);
    if (*language)
        line->language = language_resolve(language, line->fault ? NULL : &line->fault);
    if (!line->language)
        line->language = sheet->default_language;
    if (!line->fault)
        line_set_transcript(line, cell(sheet, row, COLUMN_TEXT));
    return line;
}

/* Before any row's files are looked for, so that too long a sheet is refused at once. */
static bool check_row_count(const Sheet *sheet, RowReader reader, GError **error)
{
    size_t count = 0;
    while (count <= MAX_SHEET_ROWS) {
        g_autoptr(GPtrArray) row = row_reader_next(&reader);
        if (!row)
            break;
        count += holds_line(sheet, row);
    }
    if (count == 0)
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, "there is no row below the header");
    else if (count > MAX_SHEET_ROWS)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "it has more rows than the limit of %d; split it", MAX_SHEET_ROWS);
    return count > 0 && count <= MAX_SHEET_ROWS;
}

GPtrArray *sheet_find_lines(const char *text, const char *path, const char *default_language,
                            GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(FileFinder) finder = file_finder_new();
    Sheet sheet = {path, folder, default_language, finder, {{0}, 0}};
    RowReader reader;
    if (!sheet_header_find(text, &sheet.header, &reader, error) ||
        !check_row_count(&sheet, reader, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    for (;;) {
        const size_t line_number = reader.lines_read + 1;
        g_autoptr(GPtrArray) row = row_reader_next(&reader);
        if (!row)
            return lines;
        if (holds_line(&sheet, row))
            g_ptr_array_add(lines, line_of(&sheet, row, line_number));
    }
}
