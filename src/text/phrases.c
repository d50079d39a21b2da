#include "text/phrases.h"

#include <string.h>

/* Among several words, each keeps only its likeliest form, to leave room for other wordings. */
static bool read_words(Dictionary *dictionary, const char *text, Reading *reading, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    reading->length = 0;
    for (char **word = words; *word; word++) {
        Readings found;
        found.count = 0;
        if (g_ascii_isupper(**word))
            readings_add_names(&found, *word);
        else if (**word && !dictionary_find(dictionary, *word, &found, error))
            return false;
        for (size_t i = 0; found.count > 0 && i < found.items[0].length; i++)
            reading_append(reading, found.items[0].phonemes[i]);
    }
    return true;
}

static bool read_part(Dictionary *dictionary, const char *part, Readings *readings, GError **error)
{
    g_auto(GStrv) choices = g_strsplit(part, "|", -1);
    for (char **choice = choices; *choice; choice++) {
        Reading reading;
        if (!read_words(dictionary, *choice, &reading, error))
            return false;
        readings_add(readings, &reading);
    }
    return true;
}

static bool read_wording(Dictionary *dictionary, const char *wording, Readings *readings,
                         GError **error)
{
    g_auto(GStrv) parts = g_strsplit(wording, ";", -1);
    for (char **part = parts; *part; part++) {
        Readings choices;
        choices.count = 0;
        if (!read_part(dictionary, *part, &choices, error))
            return false;
        readings_extend(readings, &choices);
    }
    return true;
}

bool phrases_read(Dictionary *dictionary, const char *phrases, Readings *readings, GError **error)
{
    g_auto(GStrv) wordings = g_strsplit(phrases, "/", -1);
    for (size_t i = 0; wordings[i]; i++) {
        Readings ways;
        ways.count = 0;
        if (!read_wording(dictionary, wordings[i], &ways, error))
            return false;
        if (wordings[i + 1])
            ways.count = MIN(ways.count, MAX_PRONUNCIATIONS / 2);
        readings_add_all(readings, &ways);
    }
    return true;
}
