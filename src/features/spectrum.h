/* Power spectra as PocketSphinx takes them, but with each window centred on its frame. */
#pragma once

#include "audio/audio.h"
#include "simd/matrix.h"

enum {
    WINDOW_SAMPLES = 410,
    FFT_SIZE = 512,
    SPECTRUM_BINS = 240, /* up to 7.5 kHz; resamplers differ above that */
};

#define BIN_HZ ((float)AUDIO_RATE_HZ / FFT_SIZE)

/* Frames of 10 ms, taken from a recording as if nothing lay around them. */
typedef struct {
    const float *samples;
    size_t sample_count; /* may end before the last frame does */
    size_t frame_count;
} Excerpt;

Excerpt excerpt_of(const Audio *audio, size_t first_frame, size_t frame_count);

typedef struct {
    float weights[WINDOW_SAMPLES];
} Window;

void window_init(Window *window);

/* SPECTRUM_BINS rows, of the excerpt's samples times `gain`. */
Matrix spectrum_compute(const Window *window, const Excerpt *excerpt, float gain);
