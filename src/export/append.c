#include "export/append.h"

#include <string.h>

/* By hand, since printf would take most of an export's time. */
void append_integer(GString *file, size_t number)
{
    size_t place = 1;
    while (number / place >= 10)
        place *= 10;
    for (; place > 0; place /= 10)
        g_string_append_c(file, (char)('0' + number / place % 10));
}

void append_hundredths(GString *file, const char *before, uint32_t hundredths)
{
    g_string_append(file, before);
    append_integer(file, hundredths / 100);
    g_string_append_c(file, '.');
    append_integer(file, hundredths / 10 % 10);
    append_integer(file, hundredths % 10);
}

void append_word(GString *file, uint32_t word)
{
    g_string_set_size(file, file->len + sizeof word);
    overwrite_word(file, file->len - sizeof word, word);
}

void overwrite_word(GString *file, size_t offset, uint32_t word)
{
    word = GUINT32_TO_LE(word);
    memcpy(file->str + offset, &word, sizeof word);
}
