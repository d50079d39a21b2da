#include "quake/name.h"

#include "quake/game_text.h"
#include "text/transliterate.h"

#include <string.h>

enum { MAX_NAME_BYTES = 200 };

/* A letter with no reading is given by its code, so that names in kanji stay apart. */
static void append_reading(GString *safe, gunichar character)
{
    char letter[8] = "";
    g_unichar_to_utf8(character, letter);
    g_autofree char *reading = transliterate_to_ascii(letter);
    if (*reading)
        g_string_append(safe, reading);
    else if (g_unichar_iswide(character))
        g_string_append_printf(safe, "u%04x", character);
}

char *name_make_safe(const char *name)
{
    GString *safe = g_string_new(NULL);
    for (const char *next = name; *next && safe->len < MAX_NAME_BYTES;
         next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (character < 0x80)
            g_string_append_c(safe, *next == '\\' ? '/' : *next);
        else
            append_reading(safe, character);
    }
    if (safe->len == 0)
        g_string_append_c(safe, '_');
    g_strcanon(safe->str, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-/", '_');
    return g_string_free(safe, FALSE);
}

char *name_key(const char *name)
{
    const char *dot = strrchr(name, '.');
    return g_strdelimit(g_ascii_strdown(name, dot ? dot - name : -1), "\\", '/');
}

static bool can_stand_bare(const char *name)
{
    static const char *const RESERVED[] = {"guide", "inlineGuide", "lipSync", "sound"};
    for (size_t i = 0; i < G_N_ELEMENTS(RESERVED); i++)
        if (g_ascii_strcasecmp(name, RESERVED[i]) == 0)
            return false;
    return (g_ascii_isalpha(*name) || *name == '_') &&
           name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_/")] == '\0';
}

char *name_token(const char *name)
{
    return can_stand_bare(name) ? g_strdup(name) : game_text_quote(name);
}

char *name_token_copy(const Token *name)
{
    g_autofree char *bytes = token_value(name);
    if (can_stand_bare(bytes))
        return g_steal_pointer(&bytes);
    return name->kind == TOKEN_STRING ? token_bytes(name) : g_strconcat("\"", bytes, "\"", NULL);
}
