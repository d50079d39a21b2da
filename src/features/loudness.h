/* The power of each frame, free of any DC offset. */
#pragma once

#include "features/excerpt.h"
#include "simd/matrix.h"

typedef enum {
    POWER_FRAME, /* mean square; its root is the frame's RMS */
    POWER_EARLY, /* of the first and the last 5 ms, which place a burst better than a spectrum */
    POWER_LATE,
    POWER_EARLY_TREBLE, /* the same of the differences between samples */
    POWER_LATE_TREBLE,
    POWER_ROWS
} PowerRow;

/* Fills the POWER_ROWS rows of `power`. */
void loudness_measure(const Excerpt *excerpt, const Matrix *power);

/* The power of the voice, which silence and single peaks hardly move. Always positive. */
float loudness_reference(const float *frame_power, size_t frame_count);
