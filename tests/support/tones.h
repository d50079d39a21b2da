/* A second of sound that can be written at any rate, and recognised again after decoding. */
#pragma once

#include "audio/audio.h"

/* Interleaved frames, each channel the sound times its gain; the caller's to g_free. */
float *tones_frames(uint32_t rate_hz, const float *gains, uint32_t channel_count);

/* A one-channel file in libsndfile's `format`. */
void tones_write(const char *path, int format, uint32_t rate_hz);

/* The correlation with the true sound: 1 at any gain and DC offset, and under 0.9 when it is as
 * little as one sample late. */
double tones_likeness(const Audio *audio);

/* Fails unless the file decodes and probes as the whole second, with at least that likeness. */
void assert_decodes_to_tones(const char *path, double likeness);
