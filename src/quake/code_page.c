#include "quake/code_page.h"

#include "base/unicode.h"
#include "text/transliterate.h"

#include <stdbool.h>
#include <string.h>

const char *code_page_of(const char *language)
{
    static const struct {
        const char *code_page;
        const char *languages;
    } CODE_PAGES[] = {
        {"CP1252", " english french italian spanish german portuguese dutch "
                   "swedish danish finnish catalan "},
        {"CP1250", " polish czech slovak hungarian croatian slovenian "},
        {"CP1251", " russian ukrainian bulgarian belarusian "},
        {"CP1254", " turkish "},
    };
    g_autofree char *word = g_strconcat(" ", language, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CODE_PAGES); i++)
        if (strstr(CODE_PAGES[i].languages, word))
            return CODE_PAGES[i].code_page;
    return "UTF-8";
}

char *code_page_decode(const char *bytes, const char *code_page)
{
    if (g_str_is_ascii(bytes))
        return g_strdup(bytes);
    g_autofree char *text = g_convert(bytes, -1, "UTF-8", code_page, NULL, NULL, NULL);
    g_autofree char *valid = g_utf8_make_valid(text ? text : bytes, -1);
    return unicode_compose(valid, strlen(valid));
}

static bool is_in_code_page(gunichar character, const char *code_page)
{
    if (character < 0x80)
        return true;
    char letter[8] = "";
    g_unichar_to_utf8(character, letter);
    g_autofree char *bytes = g_convert(letter, -1, code_page, "UTF-8", NULL, NULL, NULL);
    return bytes != NULL;
}

static bool is_in_word(const char *position)
{
    gunichar character = g_utf8_get_char(position);
    return g_unichar_isalpha(character) || g_unichar_ismark(character);
}

/* Transliterates each word or sign that holds a character which the code page lacks. */
static char *fit_text(const char *text, const char *code_page)
{
    GString *fitted = g_string_new(NULL);
    for (const char *start = text, *end = text; *start; start = end) {
        bool all_fit = true;
        do {
            all_fit = all_fit && is_in_code_page(g_utf8_get_char(end), code_page);
            end = g_utf8_next_char(end);
        } while (is_in_word(start) && is_in_word(end));
        g_autofree char *piece = g_strndup(start, (size_t)(end - start));
        g_autofree char *reading = all_fit ? NULL : transliterate_to_ascii(piece);
        g_string_append(fitted, all_fit ? piece : reading);
    }
    return g_string_free(fitted, FALSE);
}

char *code_page_encode(const char *text, const char *code_page)
{
    if (g_str_is_ascii(text))
        return g_strdup(text);
    char *bytes = g_convert(text, -1, code_page, "UTF-8", NULL, NULL, NULL);
    if (bytes)
        return bytes;
    g_autofree char *fitted = fit_text(text, code_page);
    bytes = g_convert(fitted, -1, code_page, "UTF-8", NULL, NULL, NULL);
    return bytes ? bytes : g_steal_pointer(&fitted);
}
