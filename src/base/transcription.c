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

size_t transcription_count_phonemes(const Transcription *transcription, size_t first_word,
                                    size_t end_word)
{
    size_t count = 0;
    for (size_t word = first_word; word < end_word; word++)
        count += transcription->words[word].is_label
                     ? 0
                     : transcription->words[word].pronunciations[0].length;
    return count;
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
