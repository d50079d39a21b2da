#include "text/english_compound.h"

#include "text/spelling.h"

#include <string.h>

static void extend_with_phrases(EnglishReader *reader, const char *phrases, Readings *readings)
{
    Readings ways;
    ways.count = 0;
    english_take_phrases(reader, g_strdup(phrases), &ways);
    readings_extend(readings, &ways);
}

static void extend_with_part(EnglishReader *reader, const char *part, Readings *readings)
{
    if (g_ascii_strcasecmp(part, "a") == 0) {
        extend_with_phrases(reader, "a.|a", readings);
        return;
    }
    Readings ways;
    ways.count = 0;
    english_word_read(reader, part, &ways);
    readings_extend(readings, &ways);
}

static void read_hyphenated(EnglishReader *reader, const char *text, Readings *readings)
{
    g_auto(GStrv) parts = g_strsplit(text, "-", -1);
    const bool two_parts = g_strv_length(parts) == 2;
    for (size_t i = 0; parts[i]; i++) {
        const bool after_figure = i > 0 && strpbrk(parts[i - 1], "0123456789");
        if (i == 0 && !*parts[i])
            extend_with_phrases(reader, "minus|negative", readings);
        else if (two_parts && after_figure && strpbrk(parts[i], "0123456789"))
            extend_with_phrases(reader, "to|", readings);
        extend_with_part(reader, parts[i], readings);
    }
}

/* Runs of digits and runs of letters in turn, as in "R2D2" and "v1.2.3". */
static void read_runs(EnglishReader *reader, const char *text, Readings *readings)
{
    g_auto(GStrv) runs = spelling_runs(text);
    if (g_strv_length(runs) < 2)
        return;
    for (char **run = runs; *run; run++) {
        if (**run == '.' && run[1] && g_ascii_isdigit(*run[1]))
            extend_with_phrases(reader, "point|", readings);
        else if (**run == '#')
            extend_with_phrases(reader, "number", readings);
        else
            extend_with_part(reader, *run, readings);
    }
}

void english_compound_read(EnglishReader *reader, const char *text, const char *key,
                           Readings *readings)
{
    /* Only the key has every kind of hyphen as ASCII's. */
    const char *spelled = g_str_is_ascii(text) ? text : key;
    g_auto(GStrv) key_parts = g_strsplit(key, "-", -1);
    if (!key_parts[1])
        read_runs(reader, spelled, readings);
    else if (strpbrk(key, "0123456789") || overrides_have_any(reader->overrides, key_parts) ||
             !english_read_known(reader, key, readings))
        read_hyphenated(reader, spelled, readings);
}
