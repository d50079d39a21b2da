#include "split/levels.h"

#include <glib.h>
#include <math.h>

enum { BLOCK_CS = 10 };

static const float LEAST_POWER = 1e-14F;

void levels_from_power(float *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = 10 * log10f(MAX(values[i], LEAST_POWER));
}

/* Of the blocks' highest levels, the highest within reach, or with a `sign` of -1 the lowest. */
static float *extremes(const float *levels_db, size_t count, size_t reach_cs, float sign)
{
    const size_t block_count = (count + BLOCK_CS - 1) / BLOCK_CS;
    const size_t reach = reach_cs / BLOCK_CS;
    g_autofree float *blocks = g_new0(float, block_count);
    for (size_t i = 0; i < count; i++)
        blocks[i / BLOCK_CS] =
            i % BLOCK_CS ? MAX(blocks[i / BLOCK_CS], levels_db[i]) : levels_db[i];
    float *result = g_new(float, count);
    for (size_t block = 0; block < block_count; block++) {
        float extreme = -INFINITY;
        for (size_t i = block - MIN(block, reach); i < MIN(block + reach + 1, block_count); i++)
            extreme = MAX(extreme, sign * blocks[i]);
        for (size_t i = block * BLOCK_CS; i < MIN((block + 1) * BLOCK_CS, count); i++)
            result[i] = sign * extreme;
    }
    return result;
}

float *levels_peaks(const float *levels_db, size_t count, size_t reach_cs)
{
    return extremes(levels_db, count, reach_cs, 1);
}

float *levels_floors(const float *levels_db, size_t count, size_t reach_cs)
{
    return extremes(levels_db, count, reach_cs, -1);
}
