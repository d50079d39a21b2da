/* The files of numbers in PocketSphinx's US English model. Each reader returns a pointer into
 * `file`, or NULL when it is damaged or belongs to a model of another shape. */
#pragma once

#include "features/mel.h"

enum {
    CODEBOOK_COUNT = 42, /* one for each base phone */
    STREAM_COUNT = 3,    /* cepstra, their slopes and their curvatures */
    STATE_COUNT = 3,     /* of a phone's hidden Markov model */
    SENONE_COUNT = 5126,
};

/* `means` or `variances`: [CODEBOOK_COUNT][STREAM_COUNT][MIXTURE_SIZE][CEPSTRUM_SIZE]. */
const float *parameters_read_gaussians(GBytes *file);

/* `transition_matrices`, as counts: [CODEBOOK_COUNT][STATE_COUNT][STATE_COUNT + 1]. */
const float *parameters_read_transitions(GBytes *file);

/* `sendump`, as scaled negative logs: [STREAM_COUNT][MIXTURE_SIZE][SENONE_COUNT]. */
const uint8_t *parameters_read_weights(GBytes *file);
