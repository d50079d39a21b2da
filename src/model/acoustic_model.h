/* PocketSphinx's US English acoustic model, mapped from its files. Safe from many threads. */
#pragma once

#include "model/triphones.h"

typedef struct AcousticModel AcousticModel;

/* A log density is a weighted sum of these inputs: each dimension, then each one's square. */
enum { GAUSSIAN_INPUTS = 2 * CEPSTRUM_SIZE, SKETCH_COUNT = 128 };

/* The Gaussians that all senones of one phoneme share, as each stream's Product weights. */
typedef struct {
    float streams[STREAM_COUNT][GAUSSIAN_INPUTS + 1][MIXTURE_SIZE];
} Codebook;

typedef struct {
    float streams[STREAM_COUNT][MIXTURE_SIZE];
} MixtureWeights;

/* Each state of each bare phoneme as a single Gaussian, in column phoneme * STATE_COUNT + state.
 * All of them together cost as much to score as one codebook. */
typedef struct {
    float whole[STREAM_COUNT * GAUSSIAN_INPUTS + 1][SKETCH_COUNT];
    float cepstra_only[GAUSSIAN_INPUTS + 1][SKETCH_COUNT];
    float speech_mean[CEPSTRUM_SIZE];
} Sketches;

typedef struct {
    float log_stay[STATE_COUNT];
    float log_leave[STATE_COUNT];
} Transitions;

/* `folder` holds mdef, means, variances, sendump and transition_matrices. */
AcousticModel *acoustic_model_open(const char *folder, GError **error);
void acoustic_model_free(AcousticModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AcousticModel, acoustic_model_free)

const Triphones *acoustic_model_triphones(const AcousticModel *model);
const Sketches *acoustic_model_sketches(const AcousticModel *model);
const Transitions *acoustic_model_transitions(const AcousticModel *model, Phoneme phoneme);

/* These two are built on first use, and live as long as the model. */
const Codebook *acoustic_model_codebook(const AcousticModel *model, Phoneme phoneme);
const MixtureWeights *acoustic_model_weights(const AcousticModel *model, size_t senone);
