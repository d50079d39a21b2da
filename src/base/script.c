#include "base/script.h"

bool script_directs_before(const Script *script, size_t word)
{
    return word < script->word_count ? script->words[word].after_direction
                                     : script->ends_with_direction;
}

static void word_clear(ScriptWord *word)
{
    for (size_t i = 0; i < word->pronunciation_count; i++)
        g_free(word->pronunciations[i].phonemes);
    g_free(word->pronunciations);
    g_free(word->text);
}

void script_free(Script *script)
{
    if (!script)
        return;
    for (size_t i = 0; i < script->word_count; i++)
        word_clear(&script->words[i]);
    for (size_t i = 0; i < script->cue_count; i++)
        g_free(script->cues[i].name);
    g_free(script->words);
    g_free(script->cues);
    g_free(script);
}
