#include "text/transliterate.h"

#include <stdbool.h>
#include <string.h>

/* GLib reads Latin letters and punctuation; these are the alphabets that it leaves out. */
static const char LETTERS[] = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓќѕ"
                              "αβγδεζηθικλμνξοπρσςτυφχψω";
static const char SPELLINGS[][5] = {
    "a",  "b",  "v",  "g",  "d", "e",  "yo", "zh", "z",  "i",  "y",  "k",    "l", "m",  "n",
    "o",  "p",  "r",  "s",  "t", "u",  "f",  "kh", "ts", "ch", "sh", "shch", "",  "y",  "",
    "e",  "yu", "ya", "ye", "i", "yi", "g",  "w",  "dj", "j",  "lj", "nj",   "c", "dz", "gj",
    "kj", "dz", "a",  "v",  "g", "d",  "e",  "z",  "i",  "th", "i",  "k",    "l", "m",  "n",
    "x",  "o",  "p",  "r",  "s", "s",  "t",  "y",  "f",  "ch", "ps", "o",
};

/* Hangul syllables are made of a first consonant, a vowel and perhaps a last consonant. */
enum { HANGUL_FIRST = 0xAC00, HANGUL_LAST = 0xD7A3, HANGUL_VOWELS = 21, HANGUL_ENDS = 28 };
static const char HANGUL_ONSETS[][3] = {"g",  "kk", "n", "d",  "tt", "r", "m", "b", "pp", "s",
                                        "ss", "",   "j", "jj", "ch", "k", "t", "p", "h"};
static const char HANGUL_NUCLEI[HANGUL_VOWELS][4] = {"a",  "ae", "ya", "yae", "eo", "e",  "yeo",
                                                     "ye", "o",  "wa", "wae", "oe", "yo", "u",
                                                     "wo", "we", "wi", "yu",  "eu", "ui", "i"};
static const char HANGUL_CODAS[HANGUL_ENDS][3] = {"",  "k",  "k", "k", "n", "n", "n", "t", "l", "k",
                                                  "m", "l",  "l", "l", "p", "l", "m", "p", "p", "t",
                                                  "t", "ng", "t", "t", "k", "t", "p", "t"};

static void append_hangul(GString *ascii, gunichar syllable)
{
    const gunichar index = syllable - HANGUL_FIRST;
    g_string_append(ascii, HANGUL_ONSETS[index / HANGUL_ENDS / HANGUL_VOWELS]);
    g_string_append(ascii, HANGUL_NUCLEI[index / HANGUL_ENDS % HANGUL_VOWELS]);
    g_string_append(ascii, HANGUL_CODAS[index % HANGUL_ENDS]);
}

static bool append_letter(GString *ascii, gunichar character, bool among_capitals)
{
    const char *letter = g_utf8_strchr(LETTERS, -1, g_unichar_tolower(character));
    if (!letter)
        return false;
    const char *spelling = SPELLINGS[g_utf8_pointer_to_offset(LETTERS, letter)];
    for (const char *at = spelling; *at; at++) {
        const bool capital = g_unichar_isupper(character) && (at == spelling || among_capitals);
        g_string_append_c(ascii, capital ? g_ascii_toupper(*at) : *at);
    }
    return true;
}

static bool append_by_glib(GString *ascii, gunichar character)
{
    char utf8[8] = {0};
    g_unichar_to_utf8(character, utf8);
    g_autofree char *spelling = g_str_to_ascii(utf8, "C");
    if (strchr(spelling, '?'))
        return false;
    g_string_append(ascii, spelling);
    return true;
}

static void append_character(GString *ascii, gunichar character, bool among_capitals)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    if (character < 0x80) {
        g_string_append_c(ascii, (char)character);
    } else if (character >= HANGUL_FIRST && character <= HANGUL_LAST) {
        append_hangul(ascii, character);
    } else if (g_unichar_isdigit(character)) {
        g_string_append_c(ascii, (char)('0' + g_unichar_digit_value(character)));
    } else if (!append_letter(ascii, character, among_capitals) &&
               !append_by_glib(ascii, character)) {
        const size_t count = g_unichar_fully_decompose(character, true, parts, G_N_ELEMENTS(parts));
        for (size_t i = 0; i < count; i++)
            if (!append_letter(ascii, parts[i], among_capitals))
                append_by_glib(ascii, parts[i]);
    }
}

char *transliterate_to_ascii(const char *text)
{
    GString *ascii = g_string_sized_new(strlen(text));
    gunichar previous = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar next = g_utf8_get_char(g_utf8_next_char(at));
        append_character(ascii, g_utf8_get_char(at),
                         g_unichar_isupper(g_unichar_isalpha(next) ? next : previous));
        previous = g_utf8_get_char(at);
    }
    return g_string_free(ascii, false);
}
