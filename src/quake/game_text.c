#include "quake/game_text.h"

#include "text/transliterate.h"

#include <string.h>

/* Windows-1252 is Latin-1 but for these bytes. A table spares each run the loading of iconv. */
enum { FIRST_SPECIAL_BYTE = 0x80, SPECIAL_BYTE_COUNT = 32 };
static const gunichar SPECIAL_CHARACTERS[SPECIAL_BYTE_COUNT] = {
    0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0,      0x017D, 0,      0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178,
};

static bool is_special(gunichar code)
{
    return code >= FIRST_SPECIAL_BYTE && code < FIRST_SPECIAL_BYTE + SPECIAL_BYTE_COUNT;
}

/* 0 when there is none. */
static char byte_of(gunichar character)
{
    if (character <= G_MAXUINT8)
        return (char)(is_special(character) ? 0 : character);
    for (int i = 0; i < SPECIAL_BYTE_COUNT; i++)
        if (SPECIAL_CHARACTERS[i] == character)
            return (char)(FIRST_SPECIAL_BYTE + i);
    return 0;
}

static bool has_byte(gunichar character, G_GNUC_UNUSED const void *context)
{
    return byte_of(character) != 0;
}

static bool is_in_word(const char *position)
{
    gunichar character = g_utf8_get_char(position);
    return g_unichar_isalpha(character) || g_unichar_ismark(character);
}

char *text_fit(const char *text, bool (*fits)(gunichar character, const void *context),
               const void *context)
{
    if (g_str_is_ascii(text))
        return g_strdup(text);
    GString *fitted = g_string_new(NULL);
    for (const char *start = text, *end = text; *start; start = end) {
        bool all_fit = true;
        do {
            all_fit = all_fit && fits(g_utf8_get_char(end), context);
            end = g_utf8_next_char(end);
        } while (is_in_word(start) && is_in_word(end));
        g_autofree char *piece = g_strndup(start, (size_t)(end - start));
        g_autofree char *reading = all_fit ? NULL : transliterate_to_ascii(piece);
        g_string_append(fitted, all_fit ? piece : reading);
    }
    return g_string_free(fitted, FALSE);
}

char *text_on_one_line(const char *text)
{
    char *line = g_strdup(text);
    char *end = line;
    for (const char *next = text; *next; next++) {
        if (*next != ' ' && !g_ascii_iscntrl(*next))
            *end++ = *next;
        else if (end > line && end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
    return g_strchomp(line);
}

void game_text_balance_braces(char *bytes)
{
    size_t depth = 0;
    char *end = bytes;
    for (; *end; end++) {
        if (*end == '{')
            depth++;
        else if (*end == '}' && depth > 0)
            depth--;
        else if (*end == '}')
            *end = ')';
    }
    for (size_t closed = 0; depth > 0;) {
        end--;
        if (*end == '}') {
            closed++;
        } else if (*end == '{' && closed > 0) {
            closed--;
        } else if (*end == '{') {
            *end = '(';
            depth--;
        }
    }
}

char *game_text_encode(const char *text)
{
    g_autofree char *fitted = text_fit(text, has_byte, NULL);
    g_autofree char *line = text_on_one_line(fitted);
    char *bytes = g_malloc(strlen(line) + 1);
    char *end = bytes;
    for (const char *next = line; *next; next = g_utf8_next_char(next))
        *end++ = byte_of(g_utf8_get_char(next));
    *end = '\0';
    g_strdelimit(bytes, "\"", '\'');
    g_strdelimit(bytes, "\\", '/');
    game_text_balance_braces(bytes);
    return bytes;
}

char *game_text_decode(const char *bytes)
{
    if (g_str_is_ascii(bytes))
        return g_strdup(bytes);
    size_t length = strlen(bytes);
    if (g_utf8_validate_len(bytes, length, NULL))
        return g_utf8_normalize(bytes, (gssize)length, G_NORMALIZE_NFC);
    GString *text = g_string_sized_new(length);
    for (size_t i = 0; i < length; i++) {
        gunichar code = (guchar)bytes[i];
        gunichar character =
            is_special(code) ? SPECIAL_CHARACTERS[code - FIRST_SPECIAL_BYTE] : code;
        if (character)
            g_string_append_unichar(text, character);
    }
    return g_string_free(text, FALSE);
}
