#include "input/worksheet.h"

#include "base/error.h"
#include "input/rows.h"
#include "input/text_file.h"
#include "input/workbook_xml.h"

#include <string.h>

enum { LAST_ROW = 1048576 };

typedef enum { CELL_NUMBER, CELL_SHARED, CELL_BOOLEAN, CELL_TEXT } CellType;

/* Rows and columns count from 1. */
typedef struct {
    const CellTables *tables;
    GString *text;
    GString *number;
    guint64 row;
    guint64 column;
    guint64 written_row; /* where `text` ends */
    guint64 written_column;
    CellType type;
    guint64 style;
    bool has_formula;
    bool has_value;
} CellReader;

static guint64 column_of(const char *reference)
{
    guint64 column = 0;
    for (; g_ascii_isalpha(*reference) && column <= MAX_COLUMNS; reference++)
        column = column * 26 + (guint64)(g_ascii_toupper(*reference) - 'A' + 1);
    return column;
}

static CellType type_of(const char *name)
{
    if (!*name || g_str_equal(name, "n"))
        return CELL_NUMBER;
    if (g_str_equal(name, "s"))
        return CELL_SHARED;
    return g_str_equal(name, "b") ? CELL_BOOLEAN : CELL_TEXT;
}

/* A row or cell that does not say where it is follows the one before. */
static void open_element(void *state, const XmlElement *element, GError **error)
{
    CellReader *reader = state;
    if (g_str_equal(element->name, "c")) {
        const guint64 column = column_of(xml_attribute(element, "r"));
        reader->column = MAX(column, reader->column + 1);
        reader->type = type_of(xml_attribute(element, "t"));
        reader->style = g_ascii_strtoull(xml_attribute(element, "s"), NULL, 10);
        reader->has_formula = reader->has_value = false;
    } else if (g_str_equal(element->name, "f")) {
        reader->has_formula = true;
    } else if (g_str_equal(element->name, "v")) {
        reader->has_value = true;
    } else if (g_str_equal(element->name, "row") && g_str_equal(element->parent, "sheetData")) {
        const guint64 row = g_ascii_strtoull(xml_attribute(element, "r"), NULL, 10);
        reader->row = MAX(row, reader->row + 1);
        reader->column = 0;
        if (reader->row > LAST_ROW)
            workbook_fail_as_damaged("it has more rows than a spreadsheet can", error);
    }
}

/* NULL for a string that the workbook lacks. */
static const char *shown_text(CellReader *reader, const char *value)
{
    const CellTables *tables = reader->tables;
    const bool is_empty_text = reader->type == CELL_TEXT && reader->has_value;
    if (!*value)
        return reader->has_formula && !is_empty_text ? UNCALCULATED_CELL : "";
    if (reader->type == CELL_SHARED) {
        const guint64 index = g_ascii_strtoull(value, NULL, 10);
        return index < tables->strings->len ? tables->strings->pdata[index] : NULL;
    }
    if (reader->type == CELL_BOOLEAN)
        return *value == '0' ? "FALSE" : "TRUE";
    if (reader->type == CELL_TEXT)
        return value;
    const GPtrArray *codes = tables->format_codes;
    number_format_append(g_string_truncate(reader->number, 0), g_ascii_strtod(value, NULL),
                         reader->style < codes->len ? codes->pdata[reader->style] : "General",
                         tables->calendar);
    return reader->number->str;
}

static void close_element(void *state, const char *name, const char *value, GError **error)
{
    CellReader *reader = state;
    if (!g_str_equal(name, "c") || reader->column > MAX_COLUMNS)
        return;
    const char *shown = shown_text(reader, value);
    if (!shown)
        workbook_fail_as_damaged("a cell's text is missing", error);
    if (!shown || !*shown)
        return;
    for (; reader->written_row < reader->row; reader->written_row++, reader->written_column = 1)
        g_string_append_c(reader->text, '\n');
    for (; reader->written_column < reader->column; reader->written_column++)
        g_string_append_c(reader->text, ',');
    row_append_cell(reader->text, shown, ',');
    if (reader->text->len > MAX_SHEET_BYTES)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "its cells hold more than the limit of %d MiB; split it",
                    MAX_SHEET_BYTES >> 20);
}

char *worksheet_text(GBytes *part, const CellTables *tables, GError **error)
{
    static const XmlVisitor VISITOR = {open_element, close_element};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) number = g_string_new(NULL);
    CellReader reader = {tables, text, number, .written_row = 1, .written_column = 1};
    if (!workbook_xml_walk(part, &VISITOR, &reader, error))
        return NULL;
    return text_from_bytes(text->str, text->len, NULL, error);
}
