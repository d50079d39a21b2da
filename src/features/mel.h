/* A spectrum's mean power in bands that widen as the ear's do. */
#pragma once

#include "features/spectrum.h"

enum { MEL_BANDS = 40, WIDEST_BAND_BINS = 32 };

typedef struct {
    size_t first_bin;
    size_t bin_count;
    float weights[WIDEST_BAND_BINS];
} MelBand;

typedef struct {
    MelBand bands[MEL_BANDS];
} MelScale;

void mel_scale_init(MelScale *scale);

/* Writes a block of each of MEL_BANDS rows. */
void mel_measure(const Kernels *kernels, const MelScale *scale, const Spectra *spectra, float *rows,
                 size_t stride);
