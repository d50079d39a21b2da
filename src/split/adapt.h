/* Tunes a hearing to its actor, from frames whose phonemes are known. A linear layer learns to
 * correct each frame's log odds from its own and its neighbours'. */
#pragma once

#include "align/hearing.h"

#include <stdint.h>

typedef struct {
    uint32_t frame;
    Phoneme phoneme;
} KnownFrame;

/* `known` is an array of KnownFrame, and not empty. */
void adapt_hearing(Hearing *hearing, const GArray *known);
