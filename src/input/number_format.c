#include "input/number_format.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { MAX_CODE_BYTES = 255, MAX_DECIMALS = 30, DAY_S = 86400, LAST_DAY = 2957003 };

/* A run of one placeholder, or one byte that is shown as it is. */
typedef struct {
    char symbol; /* in lower case; 'a' for AM/PM, 'g' for General, and 0 for a literal */
    char literal;
    uint8_t count;
    bool elapsed; /* as [h], which goes on past 23 */
} FormatField;

typedef struct {
    FormatField fields[MAX_CODE_BYTES];
    size_t count;
} Format;

const char *number_format_built_in(unsigned id)
{
    static const char *const CODES[] = {
        [1] = "0",          [2] = "0.00",      [3] = "#,##0",          [4] = "#,##0.00",
        [9] = "0%",         [10] = "0.00%",    [14] = "m/d/yyyy",      [15] = "d-mmm-yy",
        [16] = "d-mmm",     [17] = "mmm-yy",   [18] = "h:mm AM/PM",    [19] = "h:mm:ss AM/PM",
        [20] = "h:mm",      [21] = "h:mm:ss",  [22] = "m/d/yyyy h:mm", [37] = "#,##0",
        [38] = "#,##0",     [39] = "#,##0.00", [40] = "#,##0.00",      [45] = "mm:ss",
        [46] = "[h]:mm:ss", [47] = "mm:ss.0"};
    return id < G_N_ELEMENTS(CODES) && CODES[id] ? CODES[id] : "General";
}

static void add_literals(Format *format, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        format->fields[format->count++] = (FormatField){.literal = bytes[i]};
}

/* [h] is a field, [$€-407] shows its currency, and a colour or condition shows nothing. */
static void add_bracketed(Format *format, const char *inside, size_t size)
{
    if (size > 0 && strspn(inside, "hHmMsS") == size)
        format->fields[format->count++] =
            (FormatField){g_ascii_tolower(*inside), 0, (uint8_t)size, true};
    else if (*inside == '$')
        add_literals(format, inside + 1, strcspn(inside + 1, "-]"));
}

/* Returns where the next field starts. */
static const char *add_field(Format *format, const char *at)
{
    if (*at == '"' || *at == '[') {
        const size_t size = strcspn(at + 1, *at == '"' ? "\"" : "]");
        (*at == '"' ? add_literals : add_bracketed)(format, at + 1, size);
        return at + 1 + size + (at[1 + size] != '\0');
    }
    if (strchr("\\_*", *at) && at[1]) {
        const char *next = g_utf8_next_char(at + 1);
        add_literals(format, at + 1, *at == '\\' ? (size_t)(next - at - 1) : 0);
        return next;
    }
    FormatField field = {g_ascii_tolower(*at), *at, 1, false};
    if (g_ascii_strncasecmp(at, "General", 7) == 0)
        field.count = 7;
    else if (g_ascii_strncasecmp(at, "AM/PM", 5) == 0)
        field.count = 5;
    else if (*at == '@')
        field.symbol = 'g';
    else if (strchr("ymdhs", field.symbol))
        while (g_ascii_tolower(at[field.count]) == field.symbol)
            field.count++;
    else if (!strchr("0#?.,%e/", field.symbol))
        field.symbol = 0;
    format->fields[format->count++] = field;
    return at + field.count;
}

/* Of the sections for positive numbers, negative ones and zero, reads the one for `value`. Says
 * whether that leaves the sign to be shown. */
static bool read_section(Format *format, const char *code, double value)
{
    const size_t wanted = value < 0 ? 1 : 2 * (value == 0);
    const char *at = code;
    for (size_t section = 0;; section++, at++) {
        for (format->count = 0; *at && *at != ';';)
            at = add_field(format, at);
        if (section == wanted &&
            (section == 0 || format->count != 1 || format->fields[0].literal != '@'))
            return false;
        if (!*at || section == wanted)
            break;
    }
    for (format->count = 0, at = code; *at && *at != ';';)
        at = add_field(format, at);
    return value < 0;
}

static bool is_any(const FormatField *field, const char *symbols)
{
    return field->symbol && strchr(symbols, field->symbol);
}

static size_t count_fields(const Format *format, size_t first, size_t end, const char *symbols)
{
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        count += is_any(&format->fields[i], symbols);
    return count;
}

static bool has_field(const Format *format, const char *symbols)
{
    return count_fields(format, 0, format->count, symbols) > 0;
}

static size_t find_point(const Format *format)
{
    size_t point = format->count;
    for (size_t i = format->count; i-- > 0;)
        if (format->fields[i].symbol == '.' && count_fields(format, i, format->count, "0#?") > 0)
            point = i;
    return point;
}

static void append_general(GString *text, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.15G", value));
}

/* Whole digits fill their places from the right, and the first place takes any that are left. */
static void append_whole(GString *text, const Format *format, size_t end, const char *digits)
{
    const bool is_grouped = count_fields(format, 0, end, ",") > 0;
    const size_t start = text->len;
    size_t left = strlen(digits);
    size_t written = 0;
    size_t places = count_fields(format, 0, end, "0#?");
    for (size_t i = end; i-- > 0;) {
        const FormatField *field = &format->fields[i];
        if (!is_any(field, "0#?,"))
            g_string_insert_c(text, (gssize)start, field->literal);
        if (!is_any(field, "0#?"))
            continue;
        size_t count = --places == 0 ? left : MIN(left, 1);
        for (count = MAX(count, field->symbol == '0'); count > 0; count--, written++) {
            if (is_grouped && written > 0 && written % 3 == 0)
                g_string_insert_c(text, (gssize)start, ',');
            g_string_insert_c(text, (gssize)start, (char)(left > 0 ? digits[--left] : '0'));
        }
    }
    g_string_insert_len(text, (gssize)text->len, digits, (gssize)left);
}

static void append_decimal(GString *text, const Format *format, double value)
{
    const size_t point = find_point(format);
    const size_t decimals = MIN(count_fields(format, point, format->count, "0#?"), MAX_DECIMALS);
    const double scale = pow(10, (double)decimals);
    value *= has_field(format, "%") ? 100 : 1;
    char pattern[16];
    char digits[64];
    g_snprintf(pattern, sizeof pattern, "%%.%zuf", decimals);
    /* Spreadsheets round 1.005 up, though its nearest double lies below. */
    g_ascii_formatd(digits, sizeof digits, pattern, round(value * scale * (1 + 1e-15)) / scale);
    char *fraction = digits + strcspn(digits, ".");
    if (*fraction)
        *fraction++ = '\0';
    append_whole(text, format, point, digits + (*digits == '0'));
    for (size_t i = point; i < format->count; i++) {
        const FormatField *field = &format->fields[i];
        if (!is_any(field, "0#?"))
            g_string_append_c(text, field->literal);
        else if (*fraction && (field->symbol == '0' || fraction[strspn(fraction, "0")]))
            g_string_append_c(text, *fraction++);
    }
}

/* An m is the month, unless it follows the hours or precedes the seconds. */
static bool is_minutes(const Format *format, size_t index)
{
    size_t before = index;
    size_t after = index + 1;
    while (before > 0 && !is_any(&format->fields[before - 1], "ymdhs"))
        before--;
    while (after < format->count && !is_any(&format->fields[after], "ymdhs"))
        after++;
    return format->fields[index].elapsed ||
           (before > 0 && format->fields[before - 1].symbol == 'h') ||
           (after < format->count && format->fields[after].symbol == 's');
}

static void append_name(GString *text, const char *name, bool is_whole)
{
    g_string_append_len(text, name, is_whole ? -1 : 3);
}

static void append_date_field(GString *text, const FormatField *field, const GDate *date)
{
    static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const DAYS[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};
    if (field->symbol == 'y')
        g_string_append_printf(text, "%02d",
                               g_date_get_year(date) % (field->count > 2 ? 10000 : 100));
    else if (field->count <= 2)
        g_string_append_printf(text, "%0*d", field->count,
                               field->symbol == 'm' ? (int)g_date_get_month(date)
                                                    : g_date_get_day(date));
    else if (field->symbol == 'm')
        append_name(text, MONTHS[g_date_get_month(date) - 1], field->count > 3);
    else
        append_name(text, DAYS[g_date_get_weekday(date) - 1], field->count > 3);
}

static void append_clock_field(GString *text, const Format *format, const FormatField *field,
                               gint64 seconds)
{
    gint64 number = field->symbol == 's' ? seconds : seconds / 60;
    if (field->symbol == 'h')
        number /= 60;
    /* Excel shows a typed 1:05:03.2 as 05:03.2, which would be another place in a recording. */
    const bool leads = field->symbol == 'm' && !has_field(format, "hd") && seconds < DAY_S;
    if (!field->elapsed && !leads)
        number %= field->symbol == 'h' ? 24 : 60;
    if (field->symbol == 'h' && has_field(format, "a"))
        number = (number + 11) % 12 + 1;
    g_string_append_printf(text, "%0*" G_GINT64_FORMAT, MIN(field->count, 2), number);
}

static void append_moment(GString *text, const Format *format, double days, Calendar calendar)
{
    const size_t point = find_point(format);
    const int decimals = (int)MIN(count_fields(format, point, format->count, "0"), 3);
    const gint64 scale = llround(pow(10, decimals));
    bool is_cut = calendar.cuts_times;
    for (size_t i = 0; i < format->count; i++)
        is_cut &= !format->fields[i].elapsed;
    const gint64 ticks = (gint64)(days * DAY_S * (double)scale + (is_cut ? 1e-3 : 0.5));
    const gint64 seconds = ticks / scale;
    GDate date;
    g_date_clear(&date, 1);
    if (calendar.counts_from_1904)
        g_date_set_dmy(&date, 1, G_DATE_JANUARY, 1904);
    else /* Excel counts a 29 February 1900. */
        g_date_set_dmy(&date, days < 61 ? 31 : 30, G_DATE_DECEMBER, 1899);
    g_date_add_days(&date, (guint)(seconds / DAY_S));
    for (size_t i = 0; i < format->count; i++) {
        const FormatField *field = &format->fields[i];
        if (is_any(field, "hs") || (field->symbol == 'm' && is_minutes(format, i)))
            append_clock_field(text, format, field, seconds);
        else if (is_any(field, "ymd"))
            append_date_field(text, field, &date);
        else if (field->symbol == 'a')
            g_string_append(text, seconds % DAY_S < DAY_S / 2 ? "AM" : "PM");
        else if (i == point)
            g_string_append_printf(text, ".%0*d", decimals, (int)(ticks % scale));
        else if (!is_any(field, "0g"))
            g_string_append_c(text, field->literal);
    }
}

void number_format_append(GString *text, double value, const char *code, Calendar calendar)
{
    Format format;
    if (strlen(code) > MAX_CODE_BYTES || !(fabs(value) < 1e15))
        code = "General";
    const bool shows_sign = read_section(&format, code, value);
    const bool is_moment = has_field(&format, "ymdhs");
    if (is_moment ? value < 0 || value > LAST_DAY : has_field(&format, "e/")) {
        append_general(text, value); /* also for fractions and powers of ten */
        return;
    }
    if (shows_sign)
        g_string_append_c(text, '-');
    if (is_moment) {
        append_moment(text, &format, value, calendar);
    } else if (has_field(&format, "0#?") && !has_field(&format, "g")) {
        append_decimal(text, &format, fabs(value));
    } else {
        for (size_t i = 0; i < format.count; i++) {
            if (format.fields[i].symbol == 'g')
                append_general(text, fabs(value));
            else
                g_string_append_c(text, format.fields[i].literal);
        }
    }
}
