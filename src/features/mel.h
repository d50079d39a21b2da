/* Mel energies and cepstra, by PocketSphinx's recipe for its US English model. */
#pragma once

#include "features/spectrum.h"

enum { MEL_BANDS = 25, CEPSTRUM_SIZE = 13 };

typedef struct {
    float corner_bins[MEL_BANDS + 2];
    float cosines[MEL_BANDS + 1][LANE_COUNT]; /* the liftered DCT, as a Product's weights */
} MelScale;

void mel_scale_init(MelScale *scale);

/* Fills the first MEL_BANDS rows of `bands` with ln(energy + floor). The filters' frequencies are
 * multiplied by `warp`, which undoes a voice that is that much higher than the model's. */
void mel_log_energies(const Kernels *kernels, const MelScale *scale, const Matrix *spectrum,
                      float warp, float floor, const Matrix *bands);

/* From the first MEL_BANDS rows; the result has CEPSTRUM_SIZE. */
Matrix mel_cepstra(const Kernels *kernels, const MelScale *scale, const Matrix *bands);
