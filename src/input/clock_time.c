#include "input/clock_time.h"

#include "base/error.h"

#include <math.h>
#include <string.h>

enum { MAX_TIME_BYTES = 100 };

static const char DIGITS[] = "0123456789";

/* As in 1,234, which is 1.234 to some spreadsheets and 1234 to others. */
static bool is_ambiguous(const char *text)
{
    return text[0] >= '1' && text[0] <= '9' && text[1] == ',' && strspn(text + 2, DIGITS) == 3 &&
           text[5] != '.';
}

/* Makes the last comma or point the decimal point, and drops the marks between thousands. */
static char *with_plain_point(const char *text)
{
    const char *point = NULL;
    for (const char *at = text; *at; at++)
        point = *at == ',' || *at == '.' ? at : point;
    GString *plain = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool may_group = g_unichar_isspace(character) || *at == '\'' ||
                               (point && at < point && strchr(",.", *at) && *at != *point);
        if (at == point)
            g_string_append_c(plain, '.');
        else if (!may_group || strspn(g_utf8_next_char(at), DIGITS) != 3)
            g_string_append_unichar(plain, g_unichar_tolower(character));
    }
    return g_string_free(plain, false);
}

/* NAN unless the whole text is a time. */
static double read_ms(const char *text, uint32_t unit_ms)
{
    enum { HALF_DAY_S = 12 * 3600 };
    double value = 0;
    size_t field_count = 0;
    const char *at = text;
    for (bool more = true; more; at += more) {
        size_t length = strspn(at, DIGITS);
        more = at[length] == ':';
        if (at[length] == '.')
            length += 1 + strspn(at + length + 1, DIGITS);
        if (at[length] == 'e' && at[length + 1] && strchr("+-", at[length + 1])) /* 1E-01 */
            length += 2 + strspn(at + length + 2, DIGITS);
        g_autofree char *field = g_strndup(at, length);
        const double number = g_ascii_strtod(field, NULL);
        if (!strpbrk(field, DIGITS) || (field_count > 0 && number >= 60) || ++field_count > 3)
            return NAN;
        value = value * 60 + number;
        at += length;
    }
    at += strspn(at, " ");
    if (field_count == 3 && g_str_equal(at, "am")) /* 12:00:05 AM is how Excel shows 0:00:05 */
        return fmod(value, HALF_DAY_S) * 1000;
    if (!*at)
        return value * (field_count > 1 ? 1000 : unit_ms);
    if (g_str_equal(at, "s") || g_str_equal(at, "sec"))
        return value * 1000;
    return field_count == 1 && g_str_equal(at, "ms") ? value : NAN;
}

bool clock_time_parse(const char *text, uint32_t unit_ms, uint32_t *time_ms, GError **error)
{
    g_autofree char *narrow =
        g_utf8_normalize(strlen(text) > MAX_TIME_BYTES ? "" : text, -1, G_NORMALIZE_NFKC);
    g_autofree char *plain = with_plain_point(narrow);
    const double ms = read_ms(plain, unit_ms);
    if (isnan(ms))
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "\"%s\" is not a time; write seconds, as in 75.5, or 1:15.5 or 0:01:15.5, "
                    "with no count of frames",
                    text);
    else if (is_ambiguous(text))
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "the comma in \"%s\" may mark thousands or decimals; write it as %s or %.0f",
                    text, plain, g_ascii_strtod(plain, NULL) * 1000);
    else if (ms > MAX_SESSION_HOURS * 3600000.0)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "\"%s\" is past the limit of %d hours for a recording", text,
                    MAX_SESSION_HOURS);
    else {
        *time_ms = (uint32_t)lround(ms);
        return true;
    }
    return false;
}
