/* A recording as text for the page, which web/sound.js turns back into samples. */
#pragma once

#include "audio/audio.h"

/* Appends blocks of 32 samples, without the recording's DC offset and at full scale. A block is a
 * base64 digit for its level, in steps of 1.5 dB below full scale, and a digit for each sample. The
 * lowest level stands for silence, and has no samples after it. */
void preview_append_sound(GString *page, const Audio *audio);
