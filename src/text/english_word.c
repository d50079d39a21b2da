#include "text/english_word.h"

#include "text/endings.h"
#include "text/espeak.h"
#include "text/language.h"
#include "text/number_words.h"
#include "text/phrases.h"
#include "text/sound_map.h"
#include "text/spelling.h"
#include "text/tokens.h"
#include "text/transliterate.h"
#include "text/word_table.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyz'"

static bool is_all(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

bool english_take_phrases(EnglishReader *reader, char *phrases, Readings *readings)
{
    g_autofree char *owned = phrases;
    if (owned && !reader->error)
        phrases_read(reader->dictionary, owned, readings, &reader->error);
    return owned != NULL;
}

bool english_look_up(EnglishReader *reader, const char *key, Readings *readings)
{
    const size_t before = readings->count;
    if (!reader->error)
        dictionary_find(reader->dictionary, key, readings, &reader->error);
    return readings->count > before;
}

bool english_read_known(EnglishReader *reader, const char *key, Readings *readings)
{
    return overrides_find(reader->overrides, key, readings) ||
           english_take_phrases(reader, word_table_find(TABLE_VOCABULARY, key, ""), readings) ||
           english_take_phrases(reader, word_table_find(TABLE_ABBREVIATIONS, key, ""), readings) ||
           english_look_up(reader, key, readings);
}

static void spell_out(EnglishReader *reader, const char *key, Readings *readings)
{
    english_take_phrases(reader, spelling_with_dots(key), readings);
}

static void ask_espeak(EnglishReader *reader, const char *key, Readings *readings)
{
    const Language *english = language_find(ENGLISH, NULL);
    g_autofree char *sounds =
        reader->error ? NULL : espeak_sounds(english->voice, key, &reader->error);
    if (sounds)
        sound_map_read(english->code, sounds, "", readings);
}

/* eSpeak NG names a first consonant that English would not have there: "em-wahaha", "tee-pol". */
static bool names_first_letter(EnglishReader *reader, const char *key, const Readings *guessed)
{
    if (strcspn(key, "aeiouy") < 2 || !spelling_has_vowel(key) || guessed->count == 0)
        return false;
    Readings name;
    name.count = 0;
    return english_look_up(reader, (const char[]){*key, '.', '\0'}, &name) &&
           guessed->items[0].length > name.items[0].length &&
           memcmp(guessed->items[0].phonemes, name.items[0].phonemes, name.items[0].length) == 0;
}

static void guess(EnglishReader *reader, const char *key, Readings *readings)
{
    Readings word;
    Readings part;
    word.count = part.count = 0;
    ask_espeak(reader, key, &part);
    while (names_first_letter(reader, key, &part)) {
        part.count = 0;
        spelling_sound_out((const char[]){*key, '\0'}, &part);
        readings_extend(&word, &part);
        key += 1 + (key[1] == '\'' || key[1] == key[0]);
        part.count = 0;
        ask_espeak(reader, key, &part);
    }
    readings_extend(&word, &part);
    readings_add_all(readings, &word);
}

static bool read_inflected(EnglishReader *reader, const char *key, Readings *readings)
{
    for (const Ending *ending = ENDINGS; ending->written; ending++) {
        g_autofree char *stem = ending_stem(ending, key);
        if (stem && english_read_known(reader, stem, readings)) {
            ending_append(ending, readings);
            return true;
        }
    }
    return false;
}

/* "movin'" */
static bool read_dropped_g(EnglishReader *reader, const char *key, Readings *readings)
{
    g_autofree char *full = g_str_has_suffix(key, "in") ? g_strconcat(key, "g", NULL) : NULL;
    if (!full || !english_look_up(reader, full, readings))
        return false;
    for (size_t i = 0; i < readings->count; i++)
        readings->items[i].phonemes[readings->items[i].length - 1] = PH_N;
    return true;
}

static void read_drawn_out(EnglishReader *reader, const char *key, Readings *readings)
{
    g_auto(GStrv) forms = spelling_plain_forms(key);
    g_assert(forms[0]);
    for (char **form = forms; *form; form++)
        if (overrides_find(reader->overrides, *form, readings))
            return;
    if (english_take_phrases(reader, word_table_find(TABLE_VOCABULARY, forms[0], "+"), readings))
        return;
    for (char **form = forms; *form && spelling_has_vowel(key); form++)
        english_read_known(reader, *form, readings);
    if (readings->count > 0)
        return;
    if (spelling_is_noise(forms[0])) {
        spelling_sound_out(forms[0], readings);
    } else {
        guess(reader, forms[0], readings);
        reader->guessed = true;
    }
}

static void read_roman(EnglishReader *reader, unsigned value, Readings *readings)
{
    g_autofree char *digits = g_strdup_printf("%u", value);
    GString *phrases = g_string_new(NULL);
    number_append_quantity(phrases, digits);
    number_append_ordinal(g_string_append(phrases, "/the;"), digits);
    english_take_phrases(reader, g_string_free(phrases, false), readings);
}

static void read_unknown(EnglishReader *reader, const char *text, const char *key,
                         Readings *readings)
{
    const size_t length = strlen(key);
    const bool capitals = spelling_is_capitals(text);
    if (!spelling_has_vowel(key)) {
        spell_out(reader, key, readings);
        if (!capitals)
            spelling_sound_out(key, readings);
    } else if (capitals && length <= LONGEST_LIKELY_INITIALISM) {
        spell_out(reader, key, readings);
        guess(reader, key, readings);
    } else if (spelling_is_laugh(key)) {
        spelling_sound_out(key, readings);
    } else {
        guess(reader, key, readings);
        reader->guessed = true;
        g_auto(GStrv) forms = spelling_plain_forms(key);
        if (!g_str_equal(forms[0], key)) /* "Noo", "Pleease" */
            english_look_up(reader, forms[0], readings);
        if (capitals && length <= LONGEST_INITIALISM)
            spell_out(reader, key, readings);
    }
}

static void read_letters(EnglishReader *reader, const char *text, const char *key,
                         Readings *readings)
{
    const unsigned roman = strlen(text) > 1 ? figure_roman_value(text) : 0;
    if (roman) {
        read_roman(reader, roman, readings);
        spell_out(reader, key, readings);
    } else if (spelling_is_drawn_out(text)) {
        read_drawn_out(reader, key, readings);
        if (spelling_is_capitals(text) && strlen(key) <= LONGEST_LIKELY_INITIALISM)
            spell_out(reader, key, readings);
    } else if (english_read_known(reader, key, readings)) {
        if (!reader->shouted && spelling_is_capitals(text) &&
            strlen(key) <= LONGEST_KNOWN_INITIALISM)
            spell_out(reader, key, readings);
    } else if (!read_dropped_g(reader, key, readings) && !read_inflected(reader, key, readings)) {
        read_unknown(reader, text, key, readings);
    }
}

/* As in "café" and "Иван". */
static bool read_transliterated(EnglishReader *reader, const char *text, Readings *readings)
{
    g_autofree char *latin = transliterate_to_ascii(text);
    g_autofree char *key = token_key(latin, strlen(latin));
    if (!is_all(key, LETTERS))
        return false;
    if (*key && !overrides_find(reader->overrides, key, readings))
        read_letters(reader, latin, key, readings);
    return true;
}

bool english_word_read(EnglishReader *reader, const char *text, Readings *readings)
{
    g_autofree char *key = token_key(text, strlen(text));
    if (!*key || overrides_find(reader->overrides, key, readings))
        return true;
    if (is_all(key, LETTERS)) {
        read_letters(reader, text, key, readings);
        return true;
    }
    if (english_take_phrases(reader, figure_phrases(key, reader->context), readings) ||
        english_take_phrases(reader, word_table_find(TABLE_ABBREVIATIONS, key, ""), readings))
        return true;
    if (!is_all(key, LETTERS "."))
        return read_transliterated(reader, text, readings);
    spell_out(reader, key, readings);
    return true;
}
