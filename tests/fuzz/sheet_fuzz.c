#include "input/sheet.h"
#include "input/text_file.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = text_from_bytes((const char *)data, size, "windows-1252", NULL);
    if (!text)
        return 0;
    g_assert(g_utf8_validate(text, -1, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) lines = sheet_find_lines(text, "samples/script.csv", "english", &error);
    g_assert(lines ? lines->len > 0 && !error : error != NULL);
    for (guint i = 0; lines && i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        g_assert(g_utf8_validate(line->name, -1, NULL));
        g_assert(!line->transcript || g_utf8_validate(line->transcript, -1, NULL));
    }
    return 0;
}
