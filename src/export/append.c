#include "export/append.h"

#include <jansson.h>
#include <math.h>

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

void append_fraction(GString *file, const char *before, float fraction)
{
    append_hundredths(file, before, (uint32_t)lroundf(100 * fminf(fmaxf(fraction, 0), 1)));
}

static int append_bytes(const char *bytes, size_t length, void *file)
{
    g_string_append_len(file, bytes, (gssize)length);
    return 0;
}

void append_json_string(GString *file, const char *before, const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    json_t *value = valid ? json_string_nocheck(valid) : json_null();
    g_string_append(file, before);
    json_dump_callback(value, append_bytes, file, JSON_ENCODE_ANY);
    json_decref(value);
}

void append_json_row(GString *file)
{
    g_string_append(file, file->str[file->len - 1] == '[' ? "\n    " : ",\n    ");
}

void append_json_span(GString *file, uint32_t start_cs, uint32_t end_cs)
{
    append_hundredths(file, "{\"start\": ", start_cs);
    append_hundredths(file, ", \"end\": ", end_cs);
}
