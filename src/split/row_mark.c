#include "split/row_mark.h"

#include <string.h>
#include <xxhash.h>

bool row_mark_parse(const char *text, RowMark *mark)
{
    g_auto(GStrv) fields = g_strsplit(text, "-", 4);
    if (g_strv_length(fields) != 3 || !*fields[0] || !strchr("asu", *fields[0]))
        return false;
    *mark = (RowMark){(Chooser)*fields[0], (unsigned)g_ascii_strtoull(fields[0] + 1, NULL, 10),
                      (uint32_t)g_ascii_strtoull(fields[1], NULL, 16),
                      (uint32_t)g_ascii_strtoull(fields[2], NULL, 16)};
    return true;
}

char *row_mark_format(const RowMark *mark)
{
    return g_strdup_printf("%c%u-%08x-%08x", mark->chooser, mark->take, mark->content, mark->place);
}

uint32_t row_mark_digest(const char *first, const char *second)
{
    return XXH32(second, strlen(second), XXH32(first, strlen(first), 0));
}
