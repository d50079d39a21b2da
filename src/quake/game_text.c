#include "quake/game_text.h"

#include "base/unicode.h"
#include "quake/code_page.h"

#include <string.h>

static const char CODE_PAGE[] = "CP1252";

/* In place. The iconv of Linux refuses these five, and that of Windows lets them through. */
static char *drop_undefined_bytes(char *bytes)
{
    char *end = bytes;
    for (const char *next = bytes; *next; next++)
        if ((guchar)*next < 0x80 || !strchr("\x81\x8D\x8F\x90\x9D", *next))
            *end++ = *next;
    *end = '\0';
    return bytes;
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

bool text_is_garbled(const char *text)
{
    return strstr(text, "\xEF\xBF\xBD") != NULL;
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
    g_autofree char *encoded = drop_undefined_bytes(code_page_encode(text, CODE_PAGE));
    char *bytes = text_on_one_line(encoded);
    g_strdelimit(bytes, "\"", '\'');
    g_strdelimit(bytes, "\\", '/');
    game_text_balance_braces(bytes);
    return bytes;
}

char *game_text_quote(const char *text)
{
    g_autofree char *bytes = game_text_encode(text);
    return g_strconcat("\"", bytes, "\"", NULL);
}

char *game_text_decode(const char *bytes)
{
    if (g_str_is_ascii(bytes))
        return g_strdup(bytes);
    size_t length = strlen(bytes);
    if (g_utf8_validate_len(bytes, length, NULL))
        return unicode_compose(bytes, length);
    g_autofree char *defined = drop_undefined_bytes(g_strdup(bytes));
    return code_page_decode(defined, CODE_PAGE);
}
