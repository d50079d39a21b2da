#include "audio/compact.h"

#include <float.h>
#include <glib.h>

void compact_write(CompactBlock *block, const float *samples, size_t count)
{
    enum { CHAINS = 8 }; /* of comparisons that do not wait for each other */
    float lows[CHAINS];
    float highs[CHAINS];
    for (size_t chain = 0; chain < CHAINS; chain++)
        lows[chain] = highs[chain] = samples[count - 1 - chain % count];
    for (size_t at = 0; at + CHAINS <= count; at += CHAINS) {
        for (size_t chain = 0; chain < CHAINS; chain++) {
            lows[chain] = MIN(lows[chain], samples[at + chain]);
            highs[chain] = MAX(highs[chain], samples[at + chain]);
        }
    }
    for (size_t chain = 1; chain < CHAINS; chain++) {
        lows[0] = MIN(lows[0], lows[chain]);
        highs[0] = MAX(highs[0], highs[chain]);
    }
    const float lowest = block->lowest = lows[0];
    block->step = MAX((highs[0] - lowest) / UINT16_MAX, FLT_MIN);
    const float scale = 1 / block->step;
    for (size_t i = 0; i < count; i++)
        block->steps[i] = (uint16_t)(int32_t)((samples[i] - lowest) * scale + 0.499F);
}

void compact_read(const CompactBlock *blocks, size_t first_sample, size_t count, float *samples)
{
    const CompactBlock *block = blocks + first_sample / COMPACT_BLOCK_SAMPLES;
    for (size_t start = first_sample % COMPACT_BLOCK_SAMPLES; count > 0; start = 0, block++) {
        const size_t length = MIN(count, COMPACT_BLOCK_SAMPLES - start);
        const float lowest = block->lowest;
        const float step = block->step;
        for (size_t i = 0; i < length; i++)
            samples[i] = lowest + step * (float)block->steps[start + i];
        samples += length;
        count -= length;
    }
}
