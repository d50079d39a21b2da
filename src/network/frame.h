/* What the network makes of 10 ms of sound. */
#pragma once

#include "base/phoneme.h"

#include <stdint.h>

/* A negative log likelihood, in eighths of a nat. */
typedef int32_t Cost;
enum { COST_PER_NAT = 8 };

enum {
    STATE_COUNT = 3, /* of a phoneme: its onset, its middle and its end */
    EDGE_COUNT = 32,
};

typedef struct {
    uint8_t costs[STATE_COUNT][PHONEME_COUNT]; /* 0 for the best, and at most 127 */
    uint8_t edges[EDGE_COUNT];                 /* for network_score_boundary */
} Frame;

/* Of the phoneme's best state. */
static inline Cost frame_cost(const Frame *frame, Phoneme phoneme)
{
    Cost least = frame->costs[0][phoneme];
    for (size_t state = 1; state < STATE_COUNT; state++)
        least = frame->costs[state][phoneme] < least ? frame->costs[state][phoneme] : least;
    return least;
}
