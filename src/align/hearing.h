/* Which phonemes each 10 ms of a recording sounds like, with no words to go by. */
#pragma once

#include "align/evidence.h"

#define LEAST_LOG_ODDS (-12.0F)

typedef struct {
    size_t frame_count; /* the recording's length in centiseconds */
    /* Natural logs, from LEAST_LOG_ODDS up to 0 for the frame's likeliest phoneme. */
    float (*log_odds)[PHONEME_COUNT];
    float *power; /* each frame's mean square */
} Hearing;

/* Takes over the evidence's `power`. */
Hearing *hearing_from(Evidence *evidence, GError **error);

void hearing_free(Hearing *hearing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hearing, hearing_free)
