/* A small convolutional network, fitted on treated speech by models/fit. It supplies what the
 * acoustic model lacks: tolerance of noise and echo, and an ear for the moment a sound changes. */
#pragma once

#include "align/front_end.h"

enum { EDGE_ROWS = 32 };

typedef struct {
    Matrix cepstra;  /* CEPSTRUM_SIZE rows: those that a clean recording would have */
    Matrix phonemes; /* PHONEME_COUNT rows: log likelihoods, the best of a frame at 0 */
    Matrix edges;    /* EDGE_ROWS rows, for network_score_boundary */
} NetworkOutput;

NetworkOutput network_run(const Kernels *kernels, const Features *features);

void network_output_clear(NetworkOutput *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NetworkOutput, network_output_clear)

typedef struct {
    Phoneme left;
    Phoneme right;
    bool foreign;
} BoundaryKind;

/* Log odds that the boundary lies at the start of each of LANE_COUNT frames. `first_frame` may be
 * up to LANE_COUNT outside the matrix. */
void network_score_boundary(const Matrix *edges, BoundaryKind kind, ptrdiff_t first_frame,
                            float *scores);
