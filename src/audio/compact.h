/* Samples in half the room of floats: 16 bits that span the range of each short block, so that a
 * quiet passage keeps its precision. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    COMPACT_BLOCK_SAMPLES = 256,
    MAX_FLOATS_S = 300, /* a shorter recording stays floats, which are quicker */
};

typedef struct CompactBlock {
    float lowest;
    float step;
    uint16_t steps[COMPACT_BLOCK_SAMPLES];
} CompactBlock;

/* `count` is from 1 to COMPACT_BLOCK_SAMPLES, and the samples are finite. */
void compact_write(CompactBlock *block, const float *samples, size_t count);

void compact_read(const CompactBlock *blocks, size_t first_sample, size_t count, float *samples);
