#include "input/number_format.h"
#include "input/sheet.h"
#include "support/test.h"
#include "support/workbooks.h"

#include <string.h>

#define BOTH_SHEETS "<sheet r:id='one'/><sheet r:id='two'/>"
#define HEADER "<row><c t='str'><v>id</v></c><c t='str'><v>text</v></c></row>"

/* "NUMBER:id|text\n" for each row, or the error. */
static char *rows_of(const Sheet *sheet, const GError *error)
{
    if (!sheet)
        return g_strdup(error->message);
    GString *text = g_string_new(NULL);
    g_auto(SheetRow) row = {0};
    for (RowReader reader = sheet->rows; sheet_next_row(sheet, &reader, &row);)
        g_string_append_printf(text, "%zu:%s|%s\n", row.number,
                               sheet_header_cell(&sheet->header, row.cells, COLUMN_ID),
                               sheet_header_cell(&sheet->header, row.cells, COLUMN_TEXT));
    return g_string_free(g_string_append(text, sheet->warning ? sheet->warning : ""), false);
}

static void assert_rows(const char *const *parts, const char *pattern)
{
    g_autoptr(GBytes) file = workbook_of(parts);
    g_autoptr(GError) error = NULL;
    g_autoptr(Sheet) sheet = sheet_parse(file, "s.xlsx", NULL, HEADER_NAMED_TEXT, &error);
    g_autofree char *rows = rows_of(sheet, error);
    if (!g_pattern_match_simple(pattern, rows))
        fail_msg("found:\n%s", rows);
}
#define ASSERT_ROWS(pattern, ...) assert_rows((const char *const[]){__VA_ARGS__, NULL}, pattern)

/* LibreOffice 7.4 saved both files. A cover and a hidden sheet stand before the script. */
static void a_workbook_reads_as_its_csv(void **state)
{
    g_autoptr(Sheet) workbook =
        sheet_open("tests/input/data/libreoffice.xlsx", NULL, HEADER_TEXT_ALONE, NULL);
    g_autoptr(Sheet) csv =
        sheet_open("tests/input/data/libreoffice.csv", NULL, HEADER_TEXT_ALONE, NULL);
    RowReader workbook_rows = workbook->rows;
    g_auto(SheetRow) row = {0};
    g_auto(SheetRow) expected = {0};
    size_t count = 0;
    for (RowReader rows = csv->rows; sheet_next_row(csv, &rows, &expected); count++) {
        assert_true(sheet_next_row(workbook, &workbook_rows, &row));
        for (int i = 0; i < (int)expected.cells->len; i++)
            assert_string_equal(row_cell(row.cells, i), row_cell(expected.cells, i));
    }
    assert_int_equal(count, 30);
}

static void every_kind_of_cell_is_read(void **state)
{
    ASSERT_ROWS(
        "3:a|Zé\n\"b\"\n7:1904|東京\n8:#UNCALCULATED!|<x>\n",
        "<workbookPr date1904='true'/>" BOTH_SHEETS,
        "<si/><x:si><x:t>東京</x:t><x:rPh><x:t>トウキョウ</x:t></x:rPh></x:si>",
        "<numFmts><numFmt numFmtId='170' formatCode='yyyy'/></numFmts>"
        "<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId='170'/></cellXfs>",
        "",
        "<sheetData>" HEADER "<row r='3'><c t='inlineStr'><is><t>a</t></is></c>"
        "<c r='B3' t='inlineStr'><is><r><t>Ze\u0301</t></r> "
        "<r><t>_x000D_\n\"b\"</t></r></is></c></row>"
        "<row r='7'><c s='1'><v>1</v></c><c t='s'><v>1</v></c><c r='XFD7'><v>1</v></c></row>"
        "<row><c><f>A1</f><v/></c><c "
        "t='str'><f>B1</f><v><![CDATA[<x>]]></v></c></row></sheetData>");
}

static void a_formula_with_no_saved_text_is_not_empty(void **state)
{
    static const char CELLS[] =
        "<sheetData>" HEADER "<row><c t='str'><v>a</v></c><c t='str'><f>C2</f></c></row>"
        "<row><c t='str'><v>b</v></c><c t='str'><f>C3</f><v/></c></row></sheetData>";
    ASSERT_ROWS("2:a|#UNCALCULATED!\n", "<sheet r:id='one'/>", "", "", CELLS);
}

static void a_second_sheet_of_lines_is_named(void **state)
{
    static const char LINES[] = "<sheetData>" HEADER "<row><c t='str'><v>a</v></c>"
                                "<c t='str'><v>Go</v></c></row></sheetData>";
    static const char NO_LINES[] = "<sheetData>" HEADER "</sheetData>";
    static const char BOOK[] = "<sheet name='Act 1' r:id='one'/><sheet name='Act 2' r:id='two'/>";
    ASSERT_ROWS("2:a|Go\ns.xlsx: only the sheet \"Act 1\" is read; if \"Act 2\"*", BOOK, "", "",
                LINES, LINES);
    ASSERT_ROWS("2:a|Go\n", BOOK, "", "", LINES, NO_LINES);
}

static void assert_shown(double value, const char *code, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    number_format_append(text, value, code, (Calendar){0});
    assert_string_equal(text->str, expected);
}

static void excel_rounds_times_and_no_hour_is_lost(void **state)
{
    assert_shown(59.96 / 86400, number_format_built_in(47), "01:00.0");
    assert_shown(3903.2 / 86400, number_format_built_in(47), "65:03.2");
    assert_shown(1e-7, "0.00E+00", "1E-07");
}

static void a_faulty_workbook_says_why(void **state)
{
    ASSERT_ROWS("s.xlsx: *no sheet*Save As*", "");
    ASSERT_ROWS("s.xlsx: *XML is damaged*", BOTH_SHEETS, "<si>");
    ASSERT_ROWS("s.xlsx: *text is missing*", BOTH_SHEETS, "", "", "<c t='s'><v>9</v></c>");
    ASSERT_ROWS("s.xlsx: *more rows than*", BOTH_SHEETS, "", "",
                "<sheetData><row r='9999999999'/></sheetData>");
}

static void a_small_file_cannot_hold_a_huge_sheet(void **state)
{
    g_autofree char *letters = g_strnfill(1 << 20, 'a');
    g_autofree char *strings = g_strconcat("<si><t>", letters, "</t></si>", NULL);
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int i = 0; i < 10000; i++)
        g_string_append(cells, "<c t='s'><v>0</v></c>");
    ASSERT_ROWS("s.xlsx: *limit of 64 MiB*", BOTH_SHEETS, strings, "", cells->str);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_workbook_reads_as_its_csv),
        cmocka_unit_test(every_kind_of_cell_is_read),
        cmocka_unit_test(a_formula_with_no_saved_text_is_not_empty),
        cmocka_unit_test(a_second_sheet_of_lines_is_named),
        cmocka_unit_test(excel_rounds_times_and_no_hour_is_lost),
        cmocka_unit_test(a_faulty_workbook_says_why),
        cmocka_unit_test(a_small_file_cannot_hold_a_huge_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
