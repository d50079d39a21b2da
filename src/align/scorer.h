/* How well each sound fits each frame, worked out a block of LANE_COUNT frames at a time and only
 * when asked. A score blends the acoustic model's with the network's; all arrays hold a block's. */
#pragma once

#include "align/evidence.h"

typedef struct Scorer Scorer;

Scorer *scorer_new(const Kernels *kernels, const AcousticModel *model, const Evidence *evidence);
void scorer_free(Scorer *scorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scorer, scorer_free)

/* Spent on the sketches: quick where they are only a yardstick, thorough where they name sounds. */
typedef enum { EFFORT_QUICK, EFFORT_THOROUGH } Effort;

/* Moves to the block that starts at `first_frame`, a multiple of LANE_COUNT. Ends the life of the
 * arrays that were given out. */
void scorer_seek(Scorer *scorer, size_t first_frame, Effort effort);

/* A senone of `phoneme`, by its whole mixture. */
const float *scorer_senone(Scorer *scorer, Phoneme phoneme, size_t senone);

/* Every state of every bare phoneme, by its sketch: [PHONEME_COUNT][STATE_COUNT][LANE_COUNT]. */
const float *scorer_sketches(const Scorer *scorer);

/* The best of those that are not rest. */
const float *scorer_best_spoken(const Scorer *scorer);
