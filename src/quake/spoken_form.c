#include "quake/spoken_form.h"

#include "quake/game_text.h"
#include "text/tokens.h"

#include <string.h>
#include <xxhash.h>

/* A hyphen between letters is punctuation; one in a number, as in "-5" or "3-4", is spoken. */
static void append_word(GString *form, const char *key)
{
    bool is_number = strpbrk(key, G_CSET_DIGITS) != NULL;
    for (; *key; key++)
        g_string_append_c(form, *key == '-' && !is_number ? ' ' : *key);
    g_string_append_c(form, ' ');
}

/* As in "[] {happy} on my way ". */
static char *spoken_form(const char *transcript, bool has_markup)
{
    g_autoptr(Tokens) split = tokens_split(transcript ? transcript : "");
    GString *form = g_string_new(NULL);
    for (guint word = 0, cue = 0; word <= split->tokens->len; word++) {
        const WrittenWord *token =
            word < split->tokens->len ? &g_array_index(split->tokens, WrittenWord, word) : NULL;
        if (has_markup && (token ? token->after_direction : split->ends_with_direction))
            g_string_append(form, "[] ");
        for (; has_markup && cue < split->cues->len &&
               g_array_index(split->cues, TokenCue, cue).token == word;
             cue++)
            g_string_append_printf(form, "{%s} ", g_array_index(split->cues, TokenCue, cue).name);
        if (token)
            append_word(form, token->key);
    }
    return g_strchomp(g_string_free(form, FALSE));
}

static uint64_t digest_of_parts(const Performance *performance, const char *transcript,
                                const char *text)
{
    const char *language = performance->language;
    g_autofree char *entries =
        overrides_used(performance->overrides, transcript ? transcript : "", language);
    g_autofree char *parts = g_strjoin("\n", language, text, entries, NULL);
    return XXH3_64bits_withSeed(parts, strlen(parts), performance->recording);
}

uint64_t digest_of_inputs(const Performance *performance, const char *transcript)
{
    g_autofree char *text = text_on_one_line(transcript ? transcript : "");
    return digest_of_parts(performance, transcript, text);
}

uint64_t digest_of_speech(const Performance *performance, const char *transcript)
{
    g_autofree char *form = spoken_form(transcript, true);
    return digest_of_parts(performance, transcript, form);
}

uint64_t digest_of_words(const char *transcript)
{
    g_autofree char *form = spoken_form(transcript, true);
    return XXH3_64bits(form, strlen(form));
}

bool has_same_words(const char *first, const char *second)
{
    if (g_strcmp0(first, second) == 0)
        return true;
    g_autofree char *first_form = spoken_form(first, false);
    g_autofree char *second_form = spoken_form(second, false);
    return strcmp(first_form, second_form) == 0;
}
