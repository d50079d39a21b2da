/* Maps the IPA onto the game's phonemes, by the rules in models/sounds.tsv. */
#pragma once

#include "text/readings.h"

/* Adds the ways to say one word. `code` is the language's, as in "de" or "pt-br". `next_sounds`
 * are those of the word that follows without a pause, or "". */
void sound_map_read(const char *code, const char *sounds, const char *next_sounds,
                    Readings *readings);
