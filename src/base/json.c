#include "base/json.h"

#include <math.h>

/* Enough for two hours in hundredths of a second, and too few to show a double's rounding. */
enum { SIGNIFICANT_DIGITS = 9 };

json_t *json_text(const char *bytes)
{
    g_autofree char *valid = bytes ? g_utf8_make_valid(bytes, -1) : NULL;
    return valid ? json_string_nocheck(valid) : json_null();
}

json_t *json_texts(const GPtrArray *texts)
{
    json_t *array = json_array();
    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(array, json_text(texts->pdata[i]));
    return array;
}

json_t *json_seconds(uint32_t time_cs)
{
    return json_real(time_cs / 100.0);
}

json_t *json_fraction(float fraction)
{
    return json_real(rint(100 * fmin(fmax(fraction, 0), 1)) / 100);
}

static int append_bytes(const char *bytes, size_t size, void *text)
{
    g_string_append_len(text, bytes, (gssize)size);
    return 0;
}

static void append_value(GString *text, const json_t *value, size_t flags)
{
    json_dump_callback(value, append_bytes, text,
                       flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
}

void json_append(GString *text, const json_t *value)
{
    append_value(text, value, 0);
}

void json_append_ascii(GString *text, const json_t *value)
{
    append_value(text, value, JSON_ENSURE_ASCII);
}
