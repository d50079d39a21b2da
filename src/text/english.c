#include "text/english.h"

#include "text/english_compound.h"
#include "text/spelling.h"
#include "text/word_table.h"

#include <string.h>

static const WrittenWord NO_TOKEN = {.text = "", .key = ""};

static bool is_scale(const WrittenWord *token)
{
    static const char *const SCALES[] = {"thousand", "million", "billion", "trillion", NULL};
    return g_strv_contains(SCALES, token->key);
}

static bool is_month(const WrittenWord *token)
{
    static const char *const MONTHS[] = {"january",  "february", "march",  "april",     "may",
                                         "june",     "july",     "august", "september", "october",
                                         "november", "december", NULL};
    for (const char *const *month = MONTHS; *month && strlen(token->key) >= 3; month++)
        if (g_str_has_prefix(*month, token->key))
            return true;
    return false;
}

static bool ends_in_digit(const WrittenWord *token)
{
    return *token->key && g_ascii_isdigit(token->key[strlen(token->key) - 1]) &&
           !token->ends_clause;
}

static FigureContext context_between(const WrittenWord *previous, const WrittenWord *token,
                                     const WrittenWord *next)
{
    if (!ends_in_digit(token))
        return is_month(previous) ? FIGURE_IN_DATE : FIGURE_ALONE;
    if (is_scale(next))
        return FIGURE_BEFORE_SCALE;
    if (is_month(previous) || is_month(next))
        return FIGURE_IN_DATE;
    g_autofree char *unit = *next->key == 'h' ? NULL : figure_unit(next->key, "");
    return unit ? FIGURE_BEFORE_UNIT : FIGURE_ALONE;
}

/* "million" in "$5 million" takes the dollars, and "km" in "5 km" is a unit. */
static bool read_after_figure(EnglishReader *reader, const WrittenWord *figure,
                              const WrittenWord *token, Readings *readings)
{
    g_autofree char *currency = is_scale(token) ? figure_currency(figure->key) : NULL;
    g_autofree char *money = currency ? figure_unit(currency, "") : NULL;
    if (money)
        return english_take_phrases(reader, g_strdup_printf("%s;%s|", token->key, money), readings);
    return english_take_phrases(reader, figure_unit(token->key, figure->key), readings);
}

static bool read_abbreviation(EnglishReader *reader, const WrittenWord *token,
                              const WrittenWord *next, Readings *readings)
{
    if (g_str_equal(token->key, "no") && g_ascii_isdigit(*next->key))
        return english_take_phrases(reader, g_strdup("number|no"), readings);
    return english_take_phrases(reader, word_table_find(TABLE_ABBREVIATIONS, token->key, "."),
                                readings);
}

/* 'em and 'cause; the apostrophe may as well open a quotation. */
static void add_elided(EnglishReader *reader, const WrittenWord *token, Readings *readings)
{
    g_autofree char *elided = g_strconcat("'", token->key, NULL);
    english_look_up(reader, elided, readings);
}

/* A lone I, V or X is a numeral only in a name such as "Mark V". */
static void add_lone_numeral(EnglishReader *reader, const WrittenWord *previous,
                             const WrittenWord *token, Readings *readings)
{
    static const char *const NUMBERED[] = {"act",  "chapter", "class", "level",  "mark",
                                           "mk",   "part",    "phase", "sector", "stage",
                                           "type", "war",     NULL};
    const unsigned value = figure_roman_value(token->text);
    if (value && !token->text[1] && g_ascii_isupper(*previous->text) &&
        g_strv_contains(NUMBERED, previous->key))
        english_take_phrases(reader,
                             g_strdup(value == 1   ? "one"
                                      : value == 5 ? "five"
                                                   : "ten"),
                             readings);
}

void english_read(EnglishReader *reader, const WrittenWord *tokens, size_t count, size_t index,
                  Readings *readings)
{
    const WrittenWord *token = &tokens[index];
    const WrittenWord *previous = index > 0 ? token - 1 : &NO_TOKEN;
    const WrittenWord *next = index + 1 < count ? token + 1 : &NO_TOKEN;
    if (overrides_find(reader->overrides, token->key, readings) ||
        (ends_in_digit(previous) && read_after_figure(reader, previous, token, readings)) ||
        (token->before_dot && read_abbreviation(reader, token, next, readings)))
        return;
    if (token->after_apostrophe)
        add_elided(reader, token, readings);
    add_lone_numeral(reader, previous, token, readings);
    reader->context =
        strpbrk(token->key, "0123456789") ? context_between(previous, token, next) : FIGURE_ALONE;
    reader->shouted = spelling_is_capitals(previous->text) || spelling_is_capitals(next->text);
    english_compound_read(reader, token->text, readings);
}

bool english_is_abbreviation(const WrittenWord *token)
{
    if (!token->before_dot)
        return false;
    g_autofree char *always = word_table_find(TABLE_ABBREVIATIONS, token->key, "");
    g_autofree char *with_dot = word_table_find(TABLE_ABBREVIATIONS, token->key, ".");
    return always || with_dot;
}
