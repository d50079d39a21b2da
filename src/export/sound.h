/* What a rig's table gives shapes for: each phoneme, and the two that look different when long. */
#pragma once

#include "base/phoneme.h"

#include <stdint.h>

/* A Phoneme, or one of those below. */
typedef uint32_t Sound;
enum { SOUND_AH_LONG = PHONEME_COUNT, SOUND_L_LONG, SOUND_COUNT };

Sound sound_of(Phoneme phoneme, uint32_t length_cs);

/* A long sound's phoneme, a diphthong's first vowel, and otherwise the sound itself. */
Phoneme sound_onset(Sound sound);

/* A diphthong's second vowel, and otherwise PH_REST. */
Phoneme sound_glide(Sound sound);

const char *sound_name(Sound sound);

/* In any letter case, and with or without CMUdict's digit for stress. */
bool sound_from_name(const char *name, Sound *sound);
