#include "input/sheet_edit.h"
#include "input/sheet_lines.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const InputOptions options = {.language = "english", .encoding = "windows-1252"};
    g_autoptr(GBytes) file = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Sheet) sheet =
        sheet_parse(file, "samples/script.csv", options.encoding, HEADER_TEXT_ALONE, &error);
    g_assert(!sheet != !error);
    g_autoptr(GPtrArray) lines = sheet ? sheet_find_lines(sheet, &options) : NULL;
    g_assert(!lines || lines->len > 0);
    for (guint i = 0; lines && i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        g_assert(g_utf8_validate(line->name, -1, NULL));
        g_assert(!line->transcript || g_utf8_validate(line->transcript, -1, NULL));
    }
    if (lines)
        g_bytes_unref(
            sheet_replace_text(file, lines->pdata[0], "\"Oui\",\né", options.encoding, NULL));
    return 0;
}
