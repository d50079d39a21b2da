/* Turns a few seconds of audio into what the network hears, the same at any gain. */
#pragma once

#include "features/loudness.h"
#include "features/mel.h"
#include "features/voicing.h"

enum {
    FIRST_BURST_ROW = MEL_BANDS,
    FIRST_VOICING_ROW = FIRST_BURST_ROW + POWER_ROWS - POWER_EARLY,
    LEVEL_ROW = FIRST_VOICING_ROW + VOICING_ROWS,
    FEATURE_ROWS,
};

typedef struct {
    const Kernels *kernels;
    Transform transform;
    MelScale scale;
    PitchCombs combs;
} FrontEnd;

typedef struct {
    Packed rows;     /* FEATURE_ROWS values for each frame */
    Matrix presence; /* one row: how far each frame seems to be the voice, from 0 to 1 */
} Features;

void front_end_init(FrontEnd *front_end, const Kernels *kernels);

/* `power` is the excerpt's, from loudness_measure; `take_power` is the loudness_reference of the
 * whole recording. */
Features front_end_run(const FrontEnd *front_end, const Excerpt *excerpt, const Matrix *power,
                       float take_power);

void features_clear(Features *features);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Features, features_clear)
