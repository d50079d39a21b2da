/* Where a line's sound is. */
#pragma once

#include "audio/audio.h"
#include "input/line.h"

AudioSource recording_source(const Line *line);

/* Whether it is readable, and in a form that the game plays beyond doubt. */
bool recording_is_playable(const Line *line);
