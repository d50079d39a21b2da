#include "text/foreign_numbers.h"

#include "text/figures.h"
#include "text/foreign_words.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

typedef struct {
    const char *code;
    const char *hundred; /* where years are counted in hundreds */
    const char *hour;    /* between the hours and the minutes */
    const char *to;      /* in a range */
    const char *euros;
    const char *dollars;
    const char *pounds;
    const char *other_ones[3]; /* 1 before a noun */
} NumberWords;

static const NumberWords LANGUAGES[] = {
    {"fr", "cent", "heures", "à", "euros", "dollars", "livres", {"une"}},
    {"it", NULL, "e", "a", "euro", "dollari", "sterline", {"un", "una"}},
    {"es", NULL, "y", "a", "euros", "dólares", "libras", {"un", "una"}},
    {"de", "hundert", "Uhr", "bis", "Euro", "Dollar", "Pfund", {"ein", "eine", "einen"}},
    {"pl", NULL, "", "do", "euro", "dolarów", "funtów", {"jedna", "jedno"}},
    {"ru", NULL, "", "до", "евро", "долларов", "фунтов", {"одна", "одно", "одну"}},
    {"cs", "set", "", "až", "eur", "dolarů", "liber", {"jeden", "jedno"}},
    {"nl", "honderd", "uur", "tot", "euro", "dollar", "pond", {NULL}},
    {"sv", "hundra", "", "till", "euro", "dollar", "pund", {"en"}},
    {NULL, NULL, "", "", "€", "$", "£", {NULL}},
};

static bool is_digits(const char *text)
{
    return text[strspn(text, DIGITS)] == '\0';
}

static const NumberWords *words_of(const char *code)
{
    const NumberWords *words = LANGUAGES;
    while (words->code && !g_str_equal(words->code, code))
        words++;
    return words;
}

static void add_money(GPtrArray *wordings, const NumberWords *words, const char *key)
{
    const char *const names[][2] = {
        {"€", words->euros}, {"$", words->dollars}, {"£", words->pounds}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const bool leads = g_str_has_prefix(key, names[i][0]);
        if (!leads && !g_str_has_suffix(key, names[i][0]))
            continue;
        g_autofree char *amount =
            g_strndup(key + (leads ? strlen(names[i][0]) : 0), strlen(key) - strlen(names[i][0]));
        const size_t length = strlen(amount);
        if (length > 3 && strchr(".,", amount[length - 3]) &&
            strspn(amount + length - 2, DIGITS) == 2) {
            const char *cents = amount + length - 2 + strspn(amount + length - 2, "0");
            g_ptr_array_add(wordings, g_strdup_printf("%.*s %s %s", (int)length - 3, amount,
                                                      names[i][1], cents));
        }
        g_ptr_array_add(wordings, g_strdup_printf("%s %s", amount, names[i][1]));
    }
}

/* "10:30", the French "10h30", and "3-5". */
static void add_pair(GPtrArray *wordings, const NumberWords *words, const char *key)
{
    const int first = (int)strspn(key, DIGITS);
    if (first == 0 || !key[first])
        return;
    const char *second = key + first + 1;
    if (!is_digits(second))
        return;
    if (key[first] == '-' && *second) {
        g_ptr_array_add(wordings, g_strdup_printf("%.*s %s %s", first, key, words->to, second));
        g_ptr_array_add(wordings, g_strdup_printf("%.*s %s", first, key, second));
    } else if (strchr(":h", key[first]) && first <= 2 && strlen(second) <= 2) {
        const int padding = first == 2 && *key == '0';
        const char *minutes = second + strspn(second, "0");
        const bool joins = *minutes || strlen(words->hour) > 1;
        g_ptr_array_add(wordings, g_strdup_printf("%.*s %s %s", first - padding, key + padding,
                                                  joins ? words->hour : "", minutes));
    }
}

static void add_whole_number(GPtrArray *wordings, const NumberWords *words, const char *key)
{
    enum { MAX_LABEL_DIGITS = 10 };
    const size_t length = strlen(key);
    g_ptr_array_add(wordings, g_strdup(key));
    if (words->hundred && length == 4 && key[0] == '1' && key[1] != '0')
        g_ptr_array_add(wordings, g_strdup_printf("%.2s %s %s", key, words->hundred,
                                                  key + 2 + strspn(key + 2, "0")));
    for (size_t i = 0;
         g_str_equal(key, "1") && i < G_N_ELEMENTS(words->other_ones) && words->other_ones[i]; i++)
        g_ptr_array_add(wordings, g_strdup(words->other_ones[i]));
    if (length < 3 || length > MAX_LABEL_DIGITS || g_str_has_suffix(key, "00"))
        return;
    GString *one_by_one = g_string_new(NULL);
    for (const char *digit = key; *digit; digit++)
        g_string_append_printf(one_by_one, "%c; ", *digit);
    g_ptr_array_add(wordings, g_string_free(one_by_one, false));
}

/* German writes ordinals as "3.", and French as "2e". */
static void add_ordinals(GPtrArray *wordings, const char *code, const WrittenWord *token,
                         const WrittenWord *next)
{
    const int length = (int)strspn(token->key, DIGITS);
    const char *suffix = token->key + length;
    if (length > 0 && g_str_equal(code, "de") && !*suffix && token->before_dot && next) {
        static const char *const STEMS[] = {"null", "ers",   "zwei", "drit", "vier",
                                            "fünf", "sechs", "sieb", "ach"};
        const guint64 value = g_ascii_strtoull(token->key, NULL, 10);
        const char *stem = value < G_N_ELEMENTS(STEMS) ? STEMS[value] : token->key;
        g_ptr_array_add(wordings, g_strconcat(stem, value < 20 ? "ten" : "sten", NULL));
        g_ptr_array_add(wordings, g_strconcat(stem, value < 20 ? "te" : "ste", NULL));
    }
    if (length > 0 && g_str_equal(code, "fr") &&
        (g_str_equal(suffix, "e") || g_str_equal(suffix, "ème")))
        g_ptr_array_add(wordings, g_strdup_printf("%.*sième", length, token->key));
}

/* The table has the first ordinals of the languages that write "2.", "2-й" or "2°". */
static void add_listed_ordinals(GPtrArray *wordings, const char *code, const WrittenWord *token,
                                const WrittenWord *next)
{
    const int length = (int)strspn(token->key, DIGITS);
    const char *suffix = token->key + length;
    const bool is_ordinal =
        *suffix ? g_str_equal(suffix, "°") ||
                      (*suffix == '-' && g_unichar_isalpha(g_utf8_get_char(suffix + 1)) &&
                       g_utf8_strlen(suffix, -1) <= 3)
                : token->before_dot && next;
    if (length == 0 || !is_ordinal)
        return;
    g_autofree char *key = g_strdup_printf("#%.*s", length, token->key);
    if (foreign_words_add_row(wordings, code, key) && g_str_equal(suffix, "°"))
        g_ptr_array_add(wordings, g_strdup(token->key)); /* degrees */
}

/* eSpeak NG says "Roman" with a Roman numeral, and cannot read the French "XIXe". */
static void add_roman(GPtrArray *wordings, const char *code, const char *text)
{
    const bool is_ordinal = g_str_equal(code, "fr") && g_str_has_suffix(text, "e");
    g_autofree char *numeral = g_strndup(text, strlen(text) - is_ordinal);
    const unsigned value = strlen(numeral) > 1 ? figure_roman_value(numeral) : 0;
    if (value == 0)
        return;
    g_ptr_array_add(wordings, g_strdup_printf("%u%s", value, is_ordinal ? "ième" : ""));
    if (is_ordinal)
        return;
    g_autofree char *key = g_strdup_printf("#%u", value);
    foreign_words_add_row(wordings, code, key);
    g_ptr_array_add(wordings, g_ascii_strdown(text, -1)); /* the Italian "VI" in a shout */
}

GPtrArray *foreign_wordings(const char *code, const WrittenWord *token, const WrittenWord *next)
{
    GPtrArray *wordings = g_ptr_array_new_with_free_func(g_free);
    const NumberWords *words = words_of(code);
    const char *key = token->key;
    add_money(wordings, words, key);
    add_pair(wordings, words, key);
    add_ordinals(wordings, code, token, next);
    add_listed_ordinals(wordings, code, token, next);
    add_roman(wordings, code, token->text);
    if (is_digits(key) && strlen(key) <= 3 && !token->ends_clause && next && is_digits(next->key) &&
        strlen(next->key) == 3)
        g_ptr_array_add(wordings, g_strconcat(key, "000", NULL)); /* "2 500" */
    if (is_digits(key))
        add_whole_number(wordings, words, key);
    return wordings;
}
