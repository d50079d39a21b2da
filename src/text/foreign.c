#include "text/foreign.h"

#include "text/alphabet.h"
#include "text/clause.h"
#include "text/foreign_numbers.h"
#include "text/foreign_words.h"
#include "text/sound_map.h"
#include "text/spelling.h"

#include <string.h>

/* eSpeak NG cuts a longer clause at a place of its own choosing. */
enum { MAX_CLAUSE_BYTES = 300, BYTES_BETWEEN_WORDS = 4 };

struct ForeignLine {
    const Language *language;
    const Overrides *overrides;
    const WrittenWord *tokens;
    size_t count;
    char **sounds; /* the IPA of each token, read in its clause; NULL when the line is unreadable */
};

static bool has_han(const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if ((unsigned char)*at >= 0xE0 &&
            g_unichar_get_script(g_utf8_get_char(at)) == G_UNICODE_SCRIPT_HAN)
            return true;
    return false;
}

/* eSpeak NG makes nonsense of Chinese characters, and the rest of such a line is no transcript. */
static bool is_readable(const ForeignLine *line)
{
    size_t bytes = 0;
    size_t unreadable_bytes = 0;
    for (size_t i = 0; i < line->count; i++) {
        const char *key = line->tokens[i].key;
        bytes += strlen(key);
        unreadable_bytes += has_han(key) ? strlen(key) : 0;
    }
    return unreadable_bytes * 4 <= bytes;
}

/* The key, but for a capital that tells the German "Weg" from "weg". */
static char *with_first_capital(const WrittenWord *token)
{
    const gunichar first = g_utf8_get_char(token->text);
    GString *text = g_string_new(token->key);
    if (g_unichar_isupper(first) && g_unichar_tolower(first) == g_utf8_get_char(token->key)) {
        g_string_erase(text, 0, g_utf8_next_char(token->key) - token->key);
        g_string_prepend_unichar(text, first);
    }
    return g_string_free(text, false);
}

/* eSpeak NG spells a word whose only vowel is an l, such as "vlk" or "mlč". */
static char *with_vowel_before_l(const char *code, const WrittenWord *token)
{
    const char *l = strchr(token->key + 1, 'l');
    if (!l || !language_is_among(code, "cs sk") || spelling_has_vowel(token->key))
        return NULL;
    return g_strdup_printf("%.*se%s", (int)(l - token->key), token->key, l);
}

/* "l'APC", with its initials spelled. */
static char *with_elided_initials(const WrittenWord *token)
{
    const char *apostrophe = strchr(token->key, '\'');
    if (!apostrophe)
        return NULL;
    const glong length = g_utf8_strlen(apostrophe + 1, -1);
    const char *end = token->text + strlen(token->text);
    if (length > LONGEST_KNOWN_INITIALISM ||
        !spelling_is_capitals(g_utf8_offset_to_pointer(end, -length)))
        return NULL;
    g_autofree char *names = spelling_with_dots(apostrophe + 1);
    return g_strdup_printf("%.*s%s", (int)(apostrophe + 1 - token->key), token->key, names);
}

static void add_wording(GPtrArray *wordings, char *text)
{
    if (text)
        g_ptr_array_add(wordings, text);
}

static GPtrArray *wordings_of(const ForeignLine *line, size_t index)
{
    const WrittenWord *token = &line->tokens[index];
    const WrittenWord *previous = index > 0 ? token - 1 : NULL;
    const WrittenWord *next = index + 1 < line->count ? token + 1 : NULL;
    const char *code = line->language->code;
    GPtrArray *wordings = foreign_wordings(code, token, next);
    if (wordings->len > 0)
        return wordings;
    foreign_words_add(wordings, code, previous, token, next);
    const bool among_capitals = (previous && spelling_is_capitals(previous->text)) ||
                                (next && spelling_is_capitals(next->text));
    if (has_han(token->key)) {
        g_ptr_array_add(wordings, g_strdup(""));
    } else if (spelling_is_drawn_out(token->text)) {
        g_auto(GStrv) forms = spelling_plain_forms(token->key);
        g_ptr_array_add(wordings, g_strdup(forms[0]));
    } else if (spelling_is_capitals(token->text)) {
        /* Capitals may be shouted or be initials. */
        g_ptr_array_add(wordings, g_strdup(among_capitals ? token->key : token->text));
        if (!among_capitals && g_utf8_strlen(token->key, -1) <= LONGEST_KNOWN_INITIALISM)
            g_ptr_array_add(wordings, spelling_with_dots(token->key));
    } else {
        add_wording(wordings, with_vowel_before_l(code, token));
        g_ptr_array_add(wordings, with_first_capital(token));
        add_wording(wordings, with_elided_initials(token));
    }
    return wordings;
}

static bool read_clauses(ForeignLine *line, GError **error)
{
    g_auto(GStrv) texts = g_new0(char *, line->count + 1);
    for (size_t first = 0, bytes = 0, i = 0; i < line->count; i++) {
        g_autoptr(GPtrArray) wordings = wordings_of(line, i);
        texts[i] = alphabet_restrict(line->language->code, wordings->pdata[0]);
        bytes += strlen(texts[i]) + BYTES_BETWEEN_WORDS;
        if (!line->tokens[i].ends_clause && bytes < MAX_CLAUSE_BYTES && i + 1 < line->count)
            continue;
        if (!clause_sounds(line->language->voice, texts + first, i + 1 - first,
                           line->sounds + first, error))
            return false;
        first = i + 1;
        bytes = 0;
    }
    return true;
}

ForeignLine *foreign_line_new(const Language *language, const Overrides *overrides,
                              const GArray *tokens, GError **error)
{
    g_autoptr(ForeignLine) line = g_new(ForeignLine, 1);
    *line = (ForeignLine){language, overrides, (const void *)tokens->data, tokens->len, NULL};
    if (is_readable(line)) {
        line->sounds = g_new0(char *, line->count);
        if (!read_clauses(line, error))
            return NULL;
    }
    return g_steal_pointer(&line);
}

void foreign_line_free(ForeignLine *line)
{
    for (size_t i = 0; line->sounds && i < line->count; i++)
        g_free(line->sounds[i]);
    g_free(line->sounds);
    g_free(line);
}

static bool read_text(const ForeignLine *line, const char *text, Readings *readings, GError **error)
{
    g_autofree char *readable = alphabet_restrict(line->language->code, text);
    g_autofree char *sounds = NULL;
    if (!clause_sounds(line->language->voice, &readable, 1, &sounds, error))
        return false;
    sound_map_read(line->language->code, sounds, "", readings);
    return true;
}

/* A word of the user's within a longer one: "anti-Strogg", "l'Overlord". */
static bool read_parts(const ForeignLine *line, char **parts, Readings *readings, GError **error)
{
    for (char **part = parts; *part; part++) {
        Readings ways = {0};
        if (overrides_have(line->overrides, *part))
            overrides_find(line->overrides, *part, &ways);
        else if (!spelling_has_vowel(*part) && !g_ascii_isdigit(**part))
            spelling_sound_out(*part, &ways);
        else if (!read_text(line, *part, &ways, error))
            return false;
        readings_extend(readings, &ways);
    }
    return true;
}

/* eSpeak NG would spell out "Hmm" and "Pssst". */
static bool read_held_or_hummed(const ForeignLine *line, const WrittenWord *token,
                                Readings *readings)
{
    static const char *const NOISES[] = {"hm",  "hmm", "mhm", "pst", "psst", "sh",  "shh",
                                         "pff", "brr", "grr", "хм",  "тс",   "тсс", NULL};
    const bool drawn_out = spelling_is_drawn_out(token->text);
    if (!drawn_out && !g_strv_contains(NOISES, token->key))
        return false;
    g_auto(GStrv) forms = spelling_plain_forms(token->key);
    for (char **form = forms; drawn_out && *form; form++)
        if (overrides_find(line->overrides, *form, readings))
            return true;
    if (!spelling_has_vowel(token->key))
        spelling_sound_out(forms[0], readings);
    return readings->count > 0;
}

bool foreign_read(const ForeignLine *line, size_t index, Readings *readings, GError **error)
{
    const WrittenWord *token = &line->tokens[index];
    if (!line->sounds || overrides_find(line->overrides, token->key, readings) ||
        read_held_or_hummed(line, token, readings))
        return true;
    g_auto(GStrv) parts = line->overrides ? g_strsplit_set(token->key, "-'", -1) : NULL;
    if (parts && overrides_have_any(line->overrides, parts))
        return read_parts(line, parts, readings, error);
    const bool runs_on = !token->ends_clause && index + 1 < line->count;
    sound_map_read(line->language->code, line->sounds[index],
                   runs_on ? line->sounds[index + 1] : "", readings);
    g_autoptr(GPtrArray) wordings = wordings_of(line, index);
    const size_t share = MAX(MAX_PRONUNCIATIONS / wordings->len, 1);
    for (size_t i = 1; i < wordings->len; i++) {
        readings->count = MIN(readings->count, i * share);
        if (!read_text(line, wordings->pdata[i], readings, error))
            return false;
    }
    return true;
}
