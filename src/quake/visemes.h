/* Viseme strings: the text after `visemes "english"`, in the game's single-byte encoding. */
#pragma once

#include "base/timeline.h"

/* The game reads at most two digits, so a longer sound repeats its phoneme. */
enum { MAX_TOKEN_CS = 99 };

/* As the game spells it: "AA", "b", and "x" for rest. */
const char *viseme_name(Phoneme phoneme);

/* Always playable, whatever the timeline's words and cues hold. The caller's to g_free. */
char *visemes_write(const Timeline *timeline);
