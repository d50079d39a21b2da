#include "export/append.h"

#include "base/json.h"

#include <math.h>
#include <string.h>

/* By hand, since printf would take most of an export's time. */
void append_integer(GString *file, const char *before, size_t number)
{
    char digits[sizeof "18446744073709551615"];
    size_t count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    g_string_append(file, before);
    while (count > 0)
        g_string_append_c(file, digits[--count]);
}

void append_hundredths(GString *file, const char *before, uint32_t hundredths)
{
    append_integer(file, before, hundredths / 100);
    g_string_append_c(file, '.');
    g_string_append_c(file, (char)('0' + hundredths / 10 % 10));
    g_string_append_c(file, (char)('0' + hundredths % 10));
}

void append_fraction(GString *file, const char *before, float fraction)
{
    append_hundredths(file, before, (uint32_t)lrint(100 * fmin(fmax(fraction, 0), 1)));
}

void append_json_text(GString *file, const char *before, const char *text)
{
    g_autoptr(json_t) string = json_text(text);
    json_append(g_string_append(file, before), string);
}

void append_json_ascii(GString *file, const char *before, const char *text)
{
    g_autoptr(json_t) string = json_text(text);
    json_append_ascii(g_string_append(file, before), string);
}

void append_json_cue(GString *file, size_t index, uint32_t start_cs)
{
    append_hundredths(file, index > 0 ? "},\n    {\"start\": " : "\n    {\"start\": ", start_cs);
}

void append_json_cues_end(GString *file, size_t count)
{
    g_string_append(file, count > 0 ? "}\n  ]" : "]");
}

void append_uint32(GString *file, uint32_t number)
{
    g_string_set_size(file, file->len + sizeof number);
    overwrite_uint32(file, file->len - sizeof number, number);
}

void overwrite_uint32(GString *file, size_t offset, uint32_t number)
{
    number = GUINT32_TO_LE(number);
    memcpy(file->str + offset, &number, sizeof number);
}
