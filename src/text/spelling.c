#include "text/spelling.h"

#include "text/sound_map.h"
#include "text/transliterate.h"

#include <string.h>

/* Runs of a letter past this many are only tried as single letters. */
enum { MAX_DOUBTFUL_RUNS = 4 };

/* Steps over the repeats of the letter at `*at`, and counts them. Digits do not repeat. */
static size_t take_run(const char **at)
{
    const gunichar letter = g_unichar_tolower(g_utf8_get_char(*at));
    size_t count = 0;
    do {
        *at = g_utf8_next_char(*at);
        count++;
    } while (g_unichar_tolower(g_utf8_get_char(*at)) == letter && g_unichar_isalpha(letter));
    return count;
}

bool spelling_is_drawn_out(const char *text)
{
    const bool roman = text[strspn(text, "IVXLCDM")] == '\0' && text[strspn(text, "M")] != '\0';
    if (roman || g_str_equal(text, "www"))
        return false;
    for (const char *at = text; *at;) {
        const char *start = at;
        const size_t count = take_run(&at);
        const bool at_joint = start > text && *at && strchr("flmnprst", g_ascii_tolower(*start)) &&
                              count == 3 && start - text >= 2 && strlen(at) >= 3;
        if (count >= 3 && !at_joint)
            return true;
    }
    return false;
}

/* Bit n of `doubled` keeps two letters of the nth run. Returns how many runs there are. */
static size_t shorten_runs(const char *key, unsigned doubled, GString *form)
{
    size_t runs = 0;
    for (const char *at = key; *at;) {
        const gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(form, letter);
        if (take_run(&at) > 1 && runs < MAX_DOUBTFUL_RUNS && (doubled >> runs++ & 1U))
            g_string_append_unichar(form, letter);
    }
    return runs;
}

char **spelling_plain_forms(const char *key)
{
    GPtrArray *forms = g_ptr_array_new();
    for (unsigned doubled = 0, count = 1; doubled < count; doubled++) {
        GString *form = g_string_new(NULL);
        count = 1U << shorten_runs(key, doubled, form);
        g_ptr_array_add(forms, g_string_free(form, false));
    }
    g_ptr_array_add(forms, NULL);
    return (char **)g_ptr_array_free(forms, false);
}

bool spelling_has_vowel(const char *key)
{
    g_autofree char *latin = transliterate_to_ascii(key);
    return strpbrk(latin, "aeiouy") != NULL;
}

bool spelling_is_noise(const char *key)
{
    g_autofree char *latin = transliterate_to_ascii(key);
    const char *vowels = latin + strspn(latin, "bghmnrwy");
    const char *tail = vowels + strspn(vowels, "aeiou");
    return *latin && (!spelling_has_vowel(latin) || tail[strspn(tail, "ghr")] == '\0');
}

bool spelling_is_laugh(const char *key)
{
    const char *at = key + strspn(key, "bmw");
    at += strspn(at, "aeiou");
    size_t count = 0;
    for (; *at == 'h' && strspn(at + 1, "aeiou") > 0; count++)
        at += 1 + strspn(at + 1, "aeiou");
    return count >= 2 && at[*at == 'h'] == '\0';
}

void spelling_sound_out(const char *key, Readings *readings)
{
    g_autofree char *latin = transliterate_to_ascii(key);
    sound_map_read("letters", latin, "", readings);
}

bool spelling_is_capitals(const char *text)
{
    size_t count = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at), count++)
        if (!g_unichar_isupper(g_utf8_get_char(at)))
            return false;
    return count >= 2;
}

char *spelling_with_dots(const char *key)
{
    GString *names = g_string_new(NULL);
    for (const char *at = key; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            g_string_append(g_string_append_unichar(names, g_utf8_get_char(at)), ". ");
    return g_string_free(names, false);
}

char **spelling_runs(const char *text)
{
    GPtrArray *runs = g_ptr_array_new();
    for (const char *at = text, *end = NULL; *at; at = end) {
        const bool letters = g_unichar_isalpha(g_utf8_get_char(at));
        end = g_utf8_next_char(at);
        while (letters ? g_unichar_isalpha(g_utf8_get_char(end))
                       : g_ascii_isdigit(*at) && g_ascii_isdigit(*end))
            end = g_utf8_next_char(end);
        g_ptr_array_add(runs, g_strndup(at, (size_t)(end - at)));
    }
    g_ptr_array_add(runs, NULL);
    return (char **)g_ptr_array_free(runs, false);
}
