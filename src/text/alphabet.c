#include "text/alphabet.h"

#include "text/language.h"
#include "text/transliterate.h"

static const struct {
    GUnicodeScript script;
    const char *codes;
} ALPHABETS[] = {
    {G_UNICODE_SCRIPT_CYRILLIC, "ba be bg bs cv kk ky mk nog ru sr tt uk uz"},
    {G_UNICODE_SCRIPT_GREEK, "el grc"},
    {G_UNICODE_SCRIPT_HANGUL, "ko"},
    {G_UNICODE_SCRIPT_HIRAGANA, "ja"},
    {G_UNICODE_SCRIPT_KATAKANA, "ja"},
    {G_UNICODE_SCRIPT_ARABIC, "ar fa sd ug ur"},
    {G_UNICODE_SCRIPT_HEBREW, "he"},
    {G_UNICODE_SCRIPT_ARMENIAN, "hy hyw"},
    {G_UNICODE_SCRIPT_GEORGIAN, "ka"},
    {G_UNICODE_SCRIPT_ETHIOPIC, "am ti"},
    {G_UNICODE_SCRIPT_DEVANAGARI, "hi kok mr ne"},
    {G_UNICODE_SCRIPT_BENGALI, "as bn bpy"},
    {G_UNICODE_SCRIPT_GUJARATI, "gu"},
    {G_UNICODE_SCRIPT_GURMUKHI, "pa"},
    {G_UNICODE_SCRIPT_KANNADA, "kn"},
    {G_UNICODE_SCRIPT_MALAYALAM, "ml"},
    {G_UNICODE_SCRIPT_ORIYA, "or"},
    {G_UNICODE_SCRIPT_SINHALA, "si"},
    {G_UNICODE_SCRIPT_TAMIL, "ta"},
    {G_UNICODE_SCRIPT_TELUGU, "te"},
    {G_UNICODE_SCRIPT_THAI, "th"},
    {G_UNICODE_SCRIPT_MYANMAR, "my shn"},
    {G_UNICODE_SCRIPT_CHEROKEE, "chr"},
};

static bool is_readable(const char *code, gunichar character)
{
    const GUnicodeScript script = g_unichar_get_script(character);
    if (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON ||
        script == G_UNICODE_SCRIPT_INHERITED)
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(ALPHABETS); i++)
        if (ALPHABETS[i].script == script)
            return language_is_among(code, ALPHABETS[i].codes);
    return false;
}

char *alphabet_restrict(const char *code, const char *text)
{
    GString *restricted = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (is_readable(code, g_utf8_get_char(at))) {
            g_string_append_len(restricted, at, g_utf8_next_char(at) - at);
            continue;
        }
        g_autofree char *letter = g_utf8_substring(at, 0, 1);
        g_autofree char *latin = transliterate_to_ascii(letter);
        g_string_append(restricted, latin);
    }
    return g_string_free(restricted, false);
}
