/* Viseme strings: the text after `visemes "english"`, in the game's single-byte encoding. */
#pragma once

#include "base/timeline.h"

/* Always playable, whatever the timeline's words and cues hold. The caller's to g_free. */
char *visemes_write(const Timeline *timeline);
