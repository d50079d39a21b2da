/* Samples in half the room of floats: 16 bits that span the range of each short block, so that a
 * quiet passage keeps its precision. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    PACKED_BLOCK_SAMPLES = 256,
    MAX_UNPACKED_S = 300, /* a shorter recording stays floats, which are quicker */
};

typedef struct PackedBlock {
    float lowest;
    float step;
    uint16_t steps[PACKED_BLOCK_SAMPLES];
} PackedBlock;

/* `count` is from 1 to PACKED_BLOCK_SAMPLES, and the samples are finite. */
void packed_write(PackedBlock *block, const float *samples, size_t count);

void packed_read(const PackedBlock *blocks, size_t first_sample, size_t count, float *samples);
