/* Turns a few seconds of audio into what the network hears, the same at any gain. */
#pragma once

#include "features/loudness.h"
#include "features/voicing.h"
#include "model/acoustic_model.h"

enum {
    FIRST_BURST_ROW = MEL_BANDS,
    FIRST_VOICING_ROW = FIRST_BURST_ROW + POWER_ROWS - POWER_EARLY,
    FEATURE_ROWS = FIRST_VOICING_ROW + VOICING_ROWS,
    /* The first cepstra of the voice's mean spectrum, and of the background's against it. */
    VOICE_TRAITS = 10,
    BACKGROUND_TRAITS = 6,
    TRAIT_COUNT = VOICE_TRAITS + BACKGROUND_TRAITS,
};

typedef struct {
    const Kernels *kernels;
    const Sketches *sketches;
    Window window;
    MelScale scale;
    PitchCombs combs;
} FrontEnd;

typedef struct {
    Matrix rows;    /* FEATURE_ROWS, each of about unit spread */
    Matrix cepstra; /* CEPSTRUM_SIZE, less the voice's mean */
    float traits[TRAIT_COUNT];
} Features;

/* Whether to scale the frequency axis until the voice is nearest to the model's. */
typedef enum { WARP_TO_VOICE, WARP_NONE } Warping;

void front_end_init(FrontEnd *front_end, const Kernels *kernels, const AcousticModel *model);

/* `power` is the excerpt's, from loudness_measure. */
Features front_end_run(const FrontEnd *front_end, const Excerpt *excerpt, const Matrix *power,
                       Warping warping);

void features_clear(Features *features);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Features, features_clear)
