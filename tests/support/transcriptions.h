/* What the lexicon makes of a transcript, as text that a test can compare. */
#pragma once

#include "text/lexicon.h"

/* The installed dictionary. The path lives as long as the process. */
const char *sphinx_dictionary_path(void);

/* `overrides` is a dictionary's text, or NULL. The test fails unless the transcript is read. */
Transcription *transcription_of(const char *transcript, const char *language,
                                const char *overrides);

/* The words and {cues}, separated by spaces. A word has [] before it after a direction, and after
 * it ~ if drawn out, ? if guessed and a comma if it ends a clause. The caller's to g_free. */
char *transcription_outline(const Transcription *transcription);

/* The likeliest phonemes of each word, with " / " between words. The caller's to g_free. */
char *transcription_phonemes(const Transcription *transcription);

/* Fails unless the words can be said as `phonemes`, written as by script_phonemes. */
void assert_can_say(const Transcription *transcription, const char *phonemes);

/* Whether the transcription keeps every promise of base/transcription.h. */
bool transcription_is_sound(const Transcription *transcription);
