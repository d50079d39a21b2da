/* English speech recognition, and the only code that calls libpocketsphinx. */
#pragma once

#include "audio/audio.h"

typedef struct Recognizer Recognizer;

/* Loads nothing until it is first asked to listen. `model_folder` holds en-us/, en-us.lm.bin and
 * cmudict-en-us.dict. */
Recognizer *recognizer_new(const char *model_folder);
void recognizer_free(Recognizer *recognizer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recognizer, recognizer_free)

/* The words heard, separated by spaces and perhaps none; the caller's to g_free. Safe from many
 * threads, and the result depends on `audio` alone. */
char *recognizer_listen(Recognizer *recognizer, const Audio *audio, GError **error);
