#include "text/lexicon.h"

#include "text/dictionary.h"
#include "text/espeak.h"
#include "text/foreign.h"
#include "text/sound_map.h"

#include <string.h>

struct Lexicon {
    Dictionary *dictionary;
    const Overrides *overrides;
};

Lexicon *lexicon_open(const char *dictionary_path, const Overrides *overrides, GError **error)
{
    const Lexicon lexicon = {dictionary_open(dictionary_path, error), overrides};
    return lexicon.dictionary ? g_memdup2(&lexicon, sizeof lexicon) : NULL;
}

void lexicon_free(Lexicon *lexicon)
{
    if (!lexicon)
        return;
    dictionary_free(lexicon->dictionary);
    g_free(lexicon);
}

Script *lexicon_read(const Lexicon *lexicon, const char *transcript, const char *language_name,
                     GError **error)
{
    const Language *language = language_find(language_name, error);
    if (!language)
        return NULL;
    g_autoptr(Tokens) tokens = tokens_split(transcript);
    g_autoptr(Script) script = g_new0(Script, 1);
    script->foreign = !g_str_equal(language->code, "en");
    script->ends_with_direction = tokens->ends_with_direction;
    script->words = g_new0(ScriptWord, tokens->tokens->len);
    script->cues = g_new0(ScriptCue, tokens->cues->len);
    g_auto(GStrv) sounds = script->foreign ? foreign_sounds(language, tokens->tokens, error) : NULL;
    if (script->foreign && !sounds)
        return NULL;
    for (size_t i = 0; i <= tokens->tokens->len; i++) {
        while (script->cue_count < tokens->cues->len) {
            const TokenCue *cue = &g_array_index(tokens->cues, TokenCue, script->cue_count);
            if (cue->token > i)
                break;
            script->cues[script->cue_count++] =
                (ScriptCue){g_strdup(cue->name), script->word_count};
        }
        if (i == tokens->tokens->len)
            break;
        const Token *token = &g_array_index(tokens->tokens, Token, i);
        Readings readings = {0};
        bool guessed = false;
        if (!overrides_find(lexicon->overrides, token->key, &readings)) {
            if (sounds)
                sound_map_read(language->code, sounds[i], "", &readings);
            else if (!dictionary_find(lexicon->dictionary, token->key, &readings, error))
                return NULL;
        }
        if (readings.count == 0 && !sounds) {
            g_autofree char *guess = espeak_sounds(language->voice, token->text, error);
            if (!guess)
                return NULL;
            sound_map_read(language->code, guess, "", &readings);
            guessed = true;
        }
        if (readings.count == 0)
            continue;
        ScriptWord *word = &script->words[script->word_count++];
        *word = (ScriptWord){g_strdup(token->text),
                             g_new(Pronunciation, readings.count),
                             readings.count,
                             guessed,
                             false,
                             token->ends_clause,
                             token->after_direction};
        for (size_t way = 0; way < readings.count; way++)
            word->pronunciations[way] =
                (Pronunciation){g_memdup2(readings.items[way].phonemes, readings.items[way].length),
                                readings.items[way].length};
    }
    return g_steal_pointer(&script);
}
