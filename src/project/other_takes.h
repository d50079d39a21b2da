/* In a mod's voice folder the game plays either of a .wav and an .ogg, whichever a row names. */
#pragma once

#include <glib.h>

/* Sets `other_audio_path` for each Line that lies there and has such a neighbour. */
void other_takes_find(const GPtrArray *lines);
