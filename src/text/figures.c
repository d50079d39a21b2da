#include "text/figures.h"

#include "text/number_words.h"
#include "text/word_table.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

/* "1,250.75km" has the whole part 1250, the decimals 75 and the suffix km. */
typedef struct {
    char *whole;
    char *decimals; /* NULL without a point */
    bool grouped;
    const char *suffix;
} Amount;

static void amount_clear(Amount *amount)
{
    g_free(amount->whole);
    g_free(amount->decimals);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Amount, amount_clear)

static Amount parse_amount(const char *key)
{
    Amount amount = {0};
    GString *whole = g_string_new(NULL);
    const char *at = key;
    for (; g_ascii_isdigit(*at) || (*at == ',' && strspn(at + 1, DIGITS) == 3); at++) {
        if (*at == ',')
            amount.grouped = true;
        else
            g_string_append_c(whole, *at);
    }
    if (*at == '.' && g_ascii_isdigit(at[1])) {
        amount.decimals = g_strndup(at + 1, strspn(at + 1, DIGITS));
        at += 1 + strlen(amount.decimals);
    }
    amount.whole = g_string_free(whole, false);
    amount.suffix = at;
    return amount;
}

static void append_amount(GString *phrases, const Amount *amount, bool is_quantity)
{
    if (amount->decimals && g_str_equal(amount->whole, "0"))
        g_string_append(phrases, "zero||oh");
    else if (*amount->whole && (is_quantity || amount->grouped || amount->decimals))
        number_append_quantity(phrases, amount->whole);
    else if (*amount->whole)
        number_append_any(phrases, amount->whole);
    if (!amount->decimals)
        return;
    /* Calibres and radio frequencies lose their point: ".50", "5.56". */
    const bool paired = strlen(amount->decimals) == 2 && *amount->decimals != '0';
    g_string_append(phrases, paired ? ";point|;" : ";point;");
    number_append_digits(phrases, amount->decimals);
    if (paired)
        number_append_pair(g_string_append_c(phrases, '|'), amount->decimals, "");
}

char *figure_unit(const char *key, const char *amount)
{
    g_autofree char *row = word_table_find(TABLE_UNITS, key, "");
    if (!row)
        return NULL;
    g_auto(GStrv) forms = g_strsplit(row, "\t", 2);
    if (!forms[1] || g_str_equal(amount, "1"))
        return g_strdup(forms[0]);
    return g_strconcat(forms[1], "|", forms[0], NULL);
}

char *figure_currency(const char *key)
{
    if (g_unichar_type(g_utf8_get_char(key)) != G_UNICODE_CURRENCY_SYMBOL)
        return NULL;
    return g_utf8_substring(key, 0, 1);
}

static bool append_money(GString *phrases, const char *currency, const Amount *amount,
                         FigureContext context)
{
    g_autofree char *unit = figure_unit(
        currency, amount->decimals && strlen(amount->decimals) != 2 ? "" : amount->whole);
    g_autofree char *scale = word_table_find(TABLE_UNITS, "$", amount->suffix);
    const bool scaled = *amount->suffix != '\0';
    if (!unit || (scaled && !scale))
        return false;
    if (context == FIGURE_BEFORE_SCALE || scaled || !amount->decimals ||
        strlen(amount->decimals) != 2) {
        append_amount(phrases, amount, true);
        g_autofree char *plural = figure_unit(currency, "");
        if (context != FIGURE_BEFORE_SCALE)
            g_string_append_printf(phrases, ";%s;%s|", scaled ? scale : "", scaled ? plural : unit);
        return true;
    }
    const char *cent = g_str_equal(currency, "£") ? "pence" : "cents|cent";
    const bool has_whole = amount->whole[strspn(amount->whole, "0")] != '\0';
    const bool has_cents = !g_str_equal(amount->decimals, "00");
    if (has_whole || !has_cents) {
        number_append_quantity(phrases, amount->whole);
        unit[strcspn(unit, "|")] = '\0';
        g_string_append_printf(phrases, ";%s;%s;", unit, has_cents ? "and|" : "");
    }
    if (has_cents) {
        number_append_quantity(phrases, amount->decimals);
        g_string_append_printf(phrases, ";%s|", cent);
    }
    if (has_whole && has_cents) {
        number_append_quantity(g_string_append_c(phrases, '/'), amount->whole);
        number_append_pair(g_string_append_c(phrases, ';'), amount->decimals, "");
    }
    return true;
}

static bool append_time(GString *phrases, const char *hour, const char *rest)
{
    if (strlen(hour) > 2 || strspn(rest, DIGITS) != 2 || (rest[2] && !strchr("ap", rest[2])))
        return false;
    g_autofree char *half_day = word_table_find(TABLE_UNITS, rest + 2, "");
    if (rest[2] && !half_day)
        return false;
    number_append_quantity(phrases, hour);
    if (hour[0] == '0' && hour[1])
        number_append_digits(g_string_append_c(phrases, '|'), hour);
    number_append_pair(g_string_append_c(phrases, ';'), rest, "o'clock||hundred");
    g_string_append_printf(phrases, ";%s", half_day ? half_day : "");
    return true;
}

static bool append_fraction(GString *phrases, const char *above, const char *below)
{
    if (below[strspn(below, DIGITS)] != '\0')
        return false;
    const bool one = g_str_equal(above, "1");
    if (strlen(above) == 1 &&
        g_ascii_strtoull(above, NULL, 10) < g_ascii_strtoull(below, NULL, 10)) {
        number_append_quantity(phrases, above);
        g_string_append(phrases, one ? "|a|and a;" : ";");
        if (g_str_equal(below, "2"))
            g_string_append(phrases, "half");
        else if (g_str_equal(below, "4"))
            g_string_append(phrases, "quarter|fourth");
        else
            number_append_ordinal(phrases, below);
        g_string_append(phrases, one ? "/" : g_str_equal(below, "4") ? ";Z/" : ";S|Z/");
    }
    number_append_quantity(phrases, above);
    number_append_quantity(g_string_append(phrases, ";|out of|of;"), below);
    return true;
}

static bool append_suffixed(GString *phrases, const Amount *amount, FigureContext context)
{
    static const char *const ORDINAL_ENDINGS[] = {"st", "nd", "rd", "th", NULL};
    const char *suffix = amount->suffix;
    if (!amount->decimals && *suffix == ':')
        return append_time(phrases, amount->whole, suffix + 1);
    if (!amount->decimals && *suffix == '/')
        return append_fraction(phrases, amount->whole, suffix + 1);
    if (!amount->decimals && g_strv_contains(ORDINAL_ENDINGS, suffix)) {
        number_append_ordinal(phrases, amount->whole);
        return true;
    }
    g_autofree char *unit = figure_unit(suffix, amount->decimals ? "" : amount->whole);
    if (*suffix && !unit)
        return false;
    if (context == FIGURE_IN_DATE && !*suffix && !amount->decimals && strlen(amount->whole) <= 2) {
        number_append_ordinal(g_string_append(phrases, "|the;"), amount->whole);
        g_string_append_c(phrases, '/');
    }
    const bool may_be_time =
        strlen(amount->whole) == 4 && (*suffix == 'h' || *amount->whole == '0');
    append_amount(phrases, amount, (unit || context == FIGURE_BEFORE_UNIT) && !may_be_time);
    g_string_append_printf(phrases, ";%s", unit ? unit : "");
    return true;
}

char *figure_phrases(const char *key, FigureContext context)
{
    g_autofree char *currency = figure_currency(key);
    g_auto(Amount) amount = parse_amount(key + (currency ? strlen(currency) : 0));
    if (!*amount.whole && !amount.decimals)
        return NULL;
    g_autoptr(GString) phrases = g_string_new(NULL);
    const bool known = currency ? append_money(phrases, currency, &amount, context)
                                : append_suffixed(phrases, &amount, context);
    return known ? g_strdup(phrases->str) : NULL;
}

unsigned figure_roman_value(const char *text)
{
    static const char *const ONES[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    const size_t tens = strspn(text, "X");
    for (unsigned ones = 0; tens <= 3 && ones < G_N_ELEMENTS(ONES); ones++)
        if (g_str_equal(text + tens, ONES[ones]))
            return (unsigned)tens * 10 + ones;
    return 0;
}
