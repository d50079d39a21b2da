/* How clearly each frame has a pitch: what tells a scream from gunfire or a breath. */
#pragma once

#include "features/spectrum.h"

enum { VOICING_ROWS = 3, VOICING_BINS = 64, VOICING_PERIODS = VOICING_ROWS * LANE_COUNT };

typedef struct {
    float combs[VOICING_BINS + 1][VOICING_PERIODS]; /* a Product's weights */
} PitchCombs;

void pitch_combs_init(PitchCombs *combs);

/* Writes VOICING_ROWS rows, for high, middle and low pitch. `floor` is a bin's least power. */
void voicing_measure(const Kernels *kernels, const PitchCombs *combs, const Matrix *spectrum,
                     float floor, float *rows, size_t stride);
