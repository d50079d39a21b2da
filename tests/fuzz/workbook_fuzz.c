/* The input is the workbook's parts with a form feed between them, since checksums would stop any
 * change to a whole file from reaching the XML. */
#include "input/sheet.h"
#include "support/fuzz.h"
#include "support/workbooks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) parts = g_strsplit(text ? text : "", "\f", 5);
    g_autoptr(GBytes) file = workbook_of((const char *const *)parts);
    g_autoptr(GError) error = NULL;
    g_autoptr(Sheet) sheet = sheet_parse(file, "script.xlsx", NULL, HEADER_TEXT_ALONE, &error);
    g_assert(sheet ? g_utf8_validate(sheet->text, -1, NULL) : error != NULL);
    return 0;
}
