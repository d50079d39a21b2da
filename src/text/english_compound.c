#include "text/english_compound.h"

#include "text/endings.h"
#include "text/spelling.h"
#include "text/tokens.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

static void extend_with_phrases(EnglishReader *reader, const char *phrases, Readings *readings)
{
    Readings ways;
    ways.count = 0;
    english_take_phrases(reader, g_strdup(phrases), &ways);
    readings_extend(readings, &ways);
}

static bool extend_with_word(EnglishReader *reader, const char *text, Readings *readings)
{
    if (g_ascii_strcasecmp(text, "a") == 0) {
        extend_with_phrases(reader, "a.|a", readings);
        return true;
    }
    Readings ways;
    ways.count = 0;
    const bool read = english_word_read(reader, text, &ways);
    readings_extend(readings, &ways);
    return read;
}

/* Runs of digits and runs of letters in turn, as in "R2D2" and "v1.2.3". */
static void extend_with_runs(EnglishReader *reader, const char *text, Readings *readings)
{
    g_auto(GStrv) runs = spelling_runs(text);
    for (char **run = runs; *run; run++) {
        const bool may_be_unit = run > runs && g_ascii_isdigit(*run[-1]) && strlen(*run) > 1;
        g_autofree char *unit = may_be_unit ? figure_unit(*run, run[-1]) : NULL;
        if (unit)
            extend_with_phrases(reader, unit, readings);
        else if (**run == '.' && run[1] && g_ascii_isdigit(*run[1]))
            extend_with_phrases(reader, "point|", readings);
        else if (g_str_equal(*run, "x") && run > runs && run[1])
            extend_with_phrases(reader, "by|times|x.", readings);
        else if (**run == '#')
            extend_with_phrases(reader, "number", readings);
        else if (!strchr(".'", **run))
            extend_with_word(reader, *run, readings);
    }
}

static void read_parts(EnglishReader *reader, const char *text, Readings *readings)
{
    g_auto(GStrv) parts = g_strsplit(text, "-", -1);
    const bool is_range = g_strv_length(parts) == 2 && strpbrk(parts[0], DIGITS) &&
                          strpbrk(parts[1], DIGITS) && parts[1][0] != '0';
    for (size_t i = 0; parts[i]; i++) {
        if (i == 0 && !*parts[i])
            extend_with_phrases(reader, "minus|negative", readings);
        else if (i == 1 && is_range)
            extend_with_phrases(reader, "to|", readings);
        if (!extend_with_word(reader, parts[i], readings))
            extend_with_runs(reader, parts[i], readings);
    }
}

static void read_stem(EnglishReader *reader, const char *text, const char *key, Readings *readings)
{
    if (english_word_read(reader, text, readings))
        return;
    g_auto(GStrv) key_parts = g_strsplit(key, "-", -1);
    if (strpbrk(key, DIGITS) || overrides_have_any(reader->overrides, key_parts) ||
        !english_read_known(reader, key, readings))
        read_parts(reader, g_str_is_ascii(text) ? text : key, readings); /* a key has one hyphen */
}

/* "LZs", "1990s" */
static bool is_plural_of_code(const char *text)
{
    g_autofree char *stem = ending_stem(PLURAL, text);
    if (!stem)
        return false;
    const char *hyphen = strrchr(stem, '-');
    return spelling_is_capitals(hyphen ? hyphen + 1 : stem) ||
           g_ascii_isdigit(stem[strlen(stem) - 1]);
}

/* The ending to take off a word that is not known with it, or NULL. The user's entry for "Kane"
 * also decides "Kane's", though the dictionary has that. */
static const Ending *find_ending(EnglishReader *reader, const char *text, const char *key)
{
    if (overrides_have(reader->overrides, key))
        return NULL;
    if (is_plural_of_code(text))
        return PLURAL;
    for (const Ending *ending = ENDINGS; strchr(key, '\'') && ending->written; ending++) {
        g_autofree char *stem = ending_fits_any_word(ending) ? ending_stem(ending, key) : NULL;
        if (!stem)
            continue;
        Readings known;
        known.count = 0;
        const bool overridden = ending == POSSESSIVE && overrides_have(reader->overrides, stem);
        return overridden || !english_read_known(reader, key, &known) ? ending : NULL;
    }
    return NULL;
}

void english_compound_read(EnglishReader *reader, const char *text, Readings *readings)
{
    enum { MAX_ENDINGS = 3 };
    const Ending *endings[MAX_ENDINGS];
    size_t count = 0;
    g_autofree char *stem = g_strdup(text);
    g_autofree char *key = token_key(stem, strlen(stem));
    for (; count < MAX_ENDINGS && (endings[count] = find_ending(reader, stem, key)); count++) {
        const size_t length = strlen(endings[count]->written);
        key[strlen(key) - length] = '\0';
        *g_utf8_offset_to_pointer(stem + strlen(stem), -(glong)length) = '\0';
    }
    Readings ways;
    ways.count = 0;
    read_stem(reader, stem, key, &ways);
    while (count > 0)
        ending_append(endings[--count], &ways);
    readings_add_all(readings, &ways);
}
