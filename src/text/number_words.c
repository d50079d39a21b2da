#include "text/number_words.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MAX_QUANTITY_DIGITS = 15, MAX_LABEL_DIGITS = 10 };

static const char *const SMALL[] = {"zero",    "one",     "two",       "three",    "four",
                                    "five",    "six",     "seven",     "eight",    "nine",
                                    "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                    "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
static const char *const TENS[] = {"twenty", "thirty",  "forty",  "fifty",
                                   "sixty",  "seventy", "eighty", "ninety"};
static const char *const SCALES[] = {"trillion", "billion", "million", "thousand"};

static void append_word(GString *phrases, const char *word)
{
    if (phrases->len > 0 && !strchr("|;/ ", phrases->str[phrases->len - 1]))
        g_string_append_c(phrases, ' ');
    g_string_append(phrases, word);
}

static void append_below_hundred(GString *phrases, uint64_t value)
{
    if (value >= 20)
        append_word(phrases, TENS[value / 10 - 2]);
    if (value < 20 || value % 10 != 0)
        append_word(phrases, SMALL[value < 20 ? value : value % 10]);
}

/* Up to 9,999, which is "ninety nine hundred ninety nine". */
static void append_hundreds(GString *phrases, uint64_t value, bool with_and)
{
    if (value >= 100) {
        append_below_hundred(phrases, value / 100);
        append_word(phrases, "hundred");
    }
    if (value % 100 == 0)
        return;
    if (with_and)
        append_word(phrases, "and");
    append_below_hundred(phrases, value % 100);
}

static void append_cardinal(GString *phrases, uint64_t value, bool with_and)
{
    if (value < 100) {
        append_below_hundred(phrases, value);
        return;
    }
    uint64_t scale = UINT64_C(1000000000000);
    for (size_t i = 0; i < G_N_ELEMENTS(SCALES); i++, scale /= 1000) {
        const uint64_t count = value / scale % 1000;
        append_hundreds(phrases, count, with_and && count > 100);
        if (count > 0)
            append_word(phrases, SCALES[i]);
    }
    append_hundreds(phrases, value % 1000, with_and);
}

static void append_each_digit(GString *phrases, const char *digits, const char *for_zero)
{
    for (const char *digit = digits; *digit; digit++)
        append_word(phrases, *digit == '0' ? for_zero : SMALL[*digit - '0']);
}

void number_append_digits(GString *phrases, const char *digits)
{
    append_each_digit(phrases, digits, "zero");
    if (strchr(digits, '0'))
        append_each_digit(g_string_append_c(phrases, '|'), digits, "oh");
}

void number_append_pair(GString *phrases, const char *digits, const char *for_zero)
{
    if (digits[0] != '0')
        append_below_hundred(phrases,
                             (uint64_t)(digits[0] - '0') * 10 + (uint64_t)(digits[1] - '0'));
    else if (digits[1] == '0')
        append_word(phrases, for_zero);
    else
        append_each_digit(phrases, (char[]){'0', digits[1], '\0'}, "oh");
}

void number_append_quantity(GString *phrases, const char *digits)
{
    if (strlen(digits) > MAX_QUANTITY_DIGITS) {
        number_append_digits(phrases, digits);
        return;
    }
    const uint64_t value = g_ascii_strtoull(digits, NULL, 10);
    const size_t start = phrases->len;
    append_cardinal(phrases, value, false);
    const bool opens_with_one =
        value >= 100 && strstr(phrases->str + start, "one ") == phrases->str + start;
    if (value > 100)
        append_cardinal(g_string_append_c(phrases, '|'), value, true);
    if (value > 1000 && value < 10000 && value / 100 % 10 != 0)
        append_hundreds(g_string_append_c(phrases, '|'), value, false);
    if (opens_with_one) {
        const size_t one = phrases->len + 1;
        append_cardinal(g_string_append_c(phrases, '|'), value, true);
        g_string_insert_c(g_string_erase(phrases, (gssize)one, strlen("one")), (gssize)one, 'a');
    }
}

/* Three or four digits as years and times are read: "two forty", "oh six hundred". */
static void append_in_pairs(GString *phrases, const char *digits, const char *leading_zero)
{
    const size_t head = strlen(digits) - 2;
    g_autofree char *head_digits = g_strndup(digits, head);
    if (head == 2 && digits[0] != '0')
        number_append_pair(phrases, digits, "");
    else
        append_each_digit(phrases, head_digits, leading_zero);
    number_append_pair(phrases, digits + head, "hundred");
}

void number_append_any(GString *phrases, const char *digits)
{
    const size_t length = strlen(digits);
    const bool padded = digits[0] == '0';
    const bool in_pairs =
        (length == 3 || length == 4) && (padded || !g_str_has_suffix(digits, "000"));
    const bool pairs_first = in_pairs && length == 4 &&
                             (padded || (digits[0] <= '2' && !g_str_has_prefix(digits + 1, "00")));
    if (pairs_first) {
        append_in_pairs(phrases, digits, "oh");
        if (padded)
            append_in_pairs(g_string_append_c(phrases, '|'), digits, "zero");
        g_string_append_c(phrases, '|');
    }
    if (length == 3 && g_str_has_prefix(digits, "00")) {
        append_word(phrases, "double oh");
        append_each_digit(phrases, digits + 2, "oh");
        g_string_append_c(phrases, '|');
    }
    if (padded || length > MAX_LABEL_DIGITS) {
        number_append_digits(phrases, digits);
        return;
    }
    number_append_quantity(phrases, digits);
    if (in_pairs && !pairs_first)
        append_in_pairs(g_string_append_c(phrases, '|'), digits, "oh");
    if (length > 1 && !g_str_has_suffix(digits, "000"))
        number_append_digits(g_string_append_c(phrases, '|'), digits);
}

static void make_last_word_ordinal(GString *phrases)
{
    static const char *const ENDINGS[][2] = {
        {"one", "first"},    {"two", "second"}, {"three", "third"},    {"five", "fifth"},
        {"eight", "eighth"}, {"nine", "ninth"}, {"twelve", "twelfth"}, {"ty", "ty IH TH"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        if (g_str_has_suffix(phrases->str, ENDINGS[i][0])) {
            g_string_truncate(phrases, phrases->len - strlen(ENDINGS[i][0]));
            g_string_append(phrases, ENDINGS[i][1]);
            return;
        }
    }
    g_string_append(phrases, " TH");
}

void number_append_ordinal(GString *phrases, const char *digits)
{
    g_autoptr(GString) cardinals = g_string_new(NULL);
    number_append_quantity(cardinals, digits);
    g_auto(GStrv) choices = g_strsplit(cardinals->str, "|", -1);
    for (size_t i = 0; choices[i]; i++) {
        append_word(i ? g_string_append_c(phrases, '|') : phrases, choices[i]);
        make_last_word_ordinal(phrases);
    }
}
