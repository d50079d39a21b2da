#include "input/sheet_edit.h"

#include "base/error.h"
#include "input/sheet.h"
#include "input/text_file.h"
#include "input/workbook.h"

#include <string.h>

/* Past that many line endings of any kind. */
static const char *skip_lines(const char *text, size_t count)
{
    for (; count > 0 && *text; count--) {
        text += strcspn(text, "\r\n");
        text += text[0] == '\r' && text[1] == '\n' ? 2 : *text != '\0';
    }
    return text;
}

/* `raw` is the whole file in UTF-8, and the row ends with line number `last`. */
static GString *with_row(const char *raw, const SheetRow *row, size_t last, char delimiter)
{
    const char *start = skip_lines(raw, row->number - 1);
    const char *end = skip_lines(start, last + 1 - row->number);
    while (end > start && strchr("\r\n", end[-1]))
        end--;
    GString *text = g_string_new_len(raw, start - raw);
    row_append(text, row->cells, delimiter);
    return g_string_append(text, end);
}

static GBytes *rewrite(GBytes *file, const SheetRow *row, const RowReader *after,
                       const char *encoding, GError **error)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    encoding = text_encoding_of(bytes, size, encoding);
    g_autofree char *raw = g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, NULL, error);
    if (!raw)
        return NULL;
    g_autoptr(GString) text = with_row(raw, row, after->lines_read, after->delimiter);
    char *result = g_convert(text->str, (gssize)text->len, encoding, "UTF-8", NULL, &size, NULL);
    if (!result)
        g_set_error(
            error, FAULT_DOMAIN, FAULT_OUTPUT,
            "the sheet is in %s, which lacks some of these letters; save it as \"CSV UTF-8\"",
            encoding);
    return result ? g_bytes_new_take(result, size) : NULL;
}

GBytes *sheet_replace_text(GBytes *file, const Line *line, const char *text, const char *encoding,
                           GError **error)
{
    if (workbook_is_likely(file)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "lipsmith does not change workbooks; correct row %zu of %s in your spreadsheet",
                    line->sheet_row, line->sheet_path);
        return NULL;
    }
    g_autoptr(Sheet) sheet =
        sheet_parse(file, line->sheet_path, encoding, HEADER_NAMED_TEXT, error);
    if (!sheet)
        return NULL;
    const int position = sheet_header_text_position(&sheet->header, line->language);
    RowReader reader = sheet->rows;
    g_auto(SheetRow) row = {0};
    while (row.number < line->sheet_row && sheet_next_any_row(sheet, &reader, &row))
        continue;
    if (!row.cells || row.number != line->sheet_row || position < 0 ||
        !g_str_equal(row_cell(row.cells, position), line->transcript ? line->transcript : "")) {
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "row %zu of %s has changed since it was read; try again", line->sheet_row,
                    line->sheet_path);
        return NULL;
    }
    row_set_cell(row.cells, position, text);
    return rewrite(file, &row, &reader, encoding, error);
}
