/* How clearly each frame has a pitch: what tells a scream from gunfire or a breath. */
#pragma once

#include "features/spectrum.h"

enum { VOICING_ROWS = 3, VOICING_BINS = 64, VOICING_PERIODS = VOICING_ROWS * LANE_COUNT };

/* A Product's terms. */
typedef struct {
    _Alignas(Quad) int8_t weights[VOICING_ROWS][VOICING_BINS / QUAD_ROWS][LANE_COUNT][QUAD_ROWS];
    float scales[VOICING_PERIODS];
    float biases[VOICING_PERIODS];
} PitchCombs;

void pitch_combs_init(PitchCombs *combs);

/* Writes a block of VOICING_ROWS rows, for high, middle and low pitch, from spectra of a voice of
 * power 1. A clear pitch gives about 3, and noise under 1. */
void voicing_measure(const Kernels *kernels, const PitchCombs *combs, const Spectra *spectra,
                     float *rows, size_t stride);
