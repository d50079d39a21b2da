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

static void append_rows(GString *text, const json_t *array, size_t flags)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        g_string_append(text, i ? ",\n    " : "[\n    ");
        append_value(text, json_array_get(array, i), flags);
    }
    g_string_append(text, "\n  ]");
}

static void append_document(GString *text, json_t *object, size_t flags)
{
    g_string_append_c(text, '{');
    const char *separator = "\n  ";
    for (void *member = json_object_iter(object); member;
         member = json_object_iter_next(object, member)) {
        g_autoptr(json_t) key = json_string(json_object_iter_key(member));
        const json_t *value = json_object_iter_value(member);
        append_value(g_string_append(text, separator), key, flags);
        g_string_append(text, ": ");
        if (json_is_object(json_array_get(value, 0)))
            append_rows(text, value, flags);
        else
            append_value(text, value, flags);
        separator = ",\n  ";
    }
    g_string_append(text, "\n}\n");
}

void json_append_document(GString *text, json_t *object)
{
    append_document(text, object, 0);
}

void json_append_ascii_document(GString *text, json_t *object)
{
    append_document(text, object, JSON_ENSURE_ASCII);
}
