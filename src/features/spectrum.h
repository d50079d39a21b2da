/* Power spectra of the differences between samples, through a window centred on each frame. */
#pragma once

#include "features/excerpt.h"
#include "simd/kernels.h"

enum {
    WINDOW_SAMPLES = 400,
    SPECTRUM_BINS = 240, /* up to 7.5 kHz; resamplers differ above that */
};

#define BIN_HZ ((float)AUDIO_RATE_HZ / FFT_SIZE)

typedef struct {
    float window[WINDOW_SAMPLES];
    Twiddles twiddles;
} Transform;

typedef struct {
    _Alignas(LANE_COUNT * sizeof(float)) float bins[SPECTRUM_BINS][LANE_COUNT];
} Spectra;

void transform_init(Transform *transform);

/* Of LANE_COUNT frames, each times its `gains`. White differences of power 1 give 1 in each bin. */
void spectra_compute(const Kernels *kernels, const Transform *transform, const Excerpt *excerpt,
                     size_t first_frame, const float *gains, Spectra *spectra);
