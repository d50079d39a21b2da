#include "text/stutter.h"

#include "text/spelling.h"

#include <string.h>

enum { MAX_FRAGMENT_LETTERS = 4 };

static bool starts_word(const char *fragment, const char *word)
{
    static const char *const PREFIXES[] = {"co", "de",  "in", "po", "pre",
                                           "re", "sub", "un", "по", NULL};
    return g_unichar_isalpha(g_utf8_get_char(fragment)) && g_str_has_prefix(word, fragment) &&
           g_utf8_strlen(fragment, -1) <= MAX_FRAGMENT_LETTERS &&
           !g_strv_contains(PREFIXES, fragment);
}

/* Takes a false start off the front of `token`, if it has one. */
static bool take_false_start(WrittenWord *token, GStringChunk *strings, WrittenWord *start)
{
    const char *hyphen = strchr(token->text, '-');
    if (!hyphen)
        return false;
    g_autofree char *key = token_key(token->text, (size_t)(hyphen - token->text));
    if (!*key || token->key[strlen(key)] != '-' || !starts_word(key, token->key + strlen(key) + 1))
        return false;
    *start = (WrittenWord){
        .text = g_string_chunk_insert_len(strings, token->text, hyphen - token->text),
        .key = g_string_chunk_insert(strings, key),
        .offset = token->offset,
        .end_offset = token->offset + (size_t)(hyphen - token->text),
        .after_direction = token->after_direction,
        .ends_clause = true,
        .before_dash = true,
        .is_label = token->is_label,
    };
    token->offset += (size_t)(hyphen + 1 - token->text);
    token->text = hyphen + 1;
    token->key += strlen(key) + 1;
    token->after_direction = false;
    return true;
}

void stutter_split(Tokens *tokens, const Overrides *overrides)
{
    GArray *split = g_array_sized_new(false, false, sizeof(WrittenWord), tokens->tokens->len);
    size_t cue = 0;
    for (size_t i = 0; i <= tokens->tokens->len; i++) {
        for (; cue < tokens->cues->len && g_array_index(tokens->cues, TokenCue, cue).token == i;
             cue++)
            g_array_index(tokens->cues, TokenCue, cue).token = split->len;
        if (i == tokens->tokens->len)
            break;
        WrittenWord token = g_array_index(tokens->tokens, WrittenWord, i);
        WrittenWord start;
        while (!overrides_have(overrides, token.key) &&
               take_false_start(&token, tokens->strings, &start))
            g_array_append_val(split, start);
        g_array_append_val(split, token);
    }
    g_array_unref(tokens->tokens);
    tokens->tokens = split;
}

bool stutter_is_fragment(const WrittenWord *token, const WrittenWord *whole)
{
    return token->ends_clause && !token->before_dot && starts_word(token->key, whole->key) &&
           !g_str_equal(token->key, whole->key) &&
           (token->before_dash || !spelling_has_vowel(token->key));
}

void stutter_read(const WrittenWord *fragment, const Pronunciation *whole, Readings *readings)
{
    Readings letters = {0};
    spelling_sound_out(fragment->key, &letters);
    const size_t length = CLAMP(letters.items[0].length, 1, whole->length);
    Reading start = {0};
    for (size_t i = 0; i < length; i++)
        reading_append(&start, whole->phonemes[i]);
    readings_add(readings, &start);
    if (phoneme_is_vowel(whole->phonemes[length - 1]))
        return;
    /* A consonant is let go into a vowel: the word's own, or a neutral one. */
    const bool vowel_next = length < whole->length && phoneme_is_vowel(whole->phonemes[length]);
    reading_append(&start, vowel_next ? whole->phonemes[length] : PH_AH);
    readings_add(readings, &start);
}
