#include "base/transcription.h"

bool transcription_directs_before(const Transcription *transcription, size_t word)
{
    return word < transcription->word_count ? transcription->words[word].after_direction
                                            : transcription->ends_with_direction;
}

static void word_clear(TranscribedWord *word)
{
    for (size_t i = 0; i < word->pronunciation_count; i++)
        g_free(word->pronunciations[i].phonemes);
    g_free(word->pronunciations);
    g_free(word->text);
}

void transcription_free(Transcription *transcription)
{
    if (!transcription)
        return;
    for (size_t i = 0; i < transcription->word_count; i++)
        word_clear(&transcription->words[i]);
    for (size_t i = 0; i < transcription->cue_count; i++)
        g_free(transcription->cues[i].name);
    g_free(transcription->words);
    g_free(transcription->cues);
    g_free(transcription);
}
