/* The kernels, written once. A file that includes this has included vector.h, and has defined
 * KERNELS, KERNELS_NAME, VECTOR_MAX, VECTOR_MIN and what product_body.h asks for. */
#include "simd/fft_body.h"
#include "simd/product_body.h"

enum { MANTISSA_BITS = 23 };

static inline void add_weighted(Vector *sums, const float *block, float weight)
{
    UNROLLED for (size_t part = 0; part < BLOCK_VECTORS; part++) sums[part] +=
        weight * load(block + part * VECTOR_FLOATS);
}

static void weigh_rows(float *output, const float *rows, size_t stride, const float *weights,
                       size_t row_count, size_t column_count)
{
    enum { CHAINS = BLOCK_VECTORS > 2 ? 2 : 4 }; /* separate sums hide the latency of an addition */
    for (size_t column = 0; column < column_count; column += LANE_COUNT) {
        Vector sums[CHAINS][BLOCK_VECTORS] = {{{0}}};
        size_t row = 0;
        for (; row + CHAINS <= row_count; row += CHAINS) {
            UNROLLED for (size_t chain = 0; chain < CHAINS; chain++) add_weighted(
                sums[chain], rows + (row + chain) * stride + column, weights[row + chain]);
        }
        for (; row < row_count; row++)
            add_weighted(sums[0], rows + row * stride + column, weights[row]);
        UNROLLED for (size_t part = 0; part < BLOCK_VECTORS; part++)
        {
            UNROLLED for (size_t chain = 1; chain < CHAINS; chain++) sums[0][part] +=
                sums[chain][part];
            store(output + column + part * VECTOR_FLOATS, sums[0][part]);
        }
    }
}

static void max_rows(float *output, const float *rows, size_t stride, size_t row_count,
                     size_t column_count)
{
    for (size_t column = 0; column < column_count; column += LANE_COUNT) {
        for (size_t at = column; at < column + LANE_COUNT; at += VECTOR_FLOATS) {
            Vector even = load(rows + (row_count - 1) * stride + at);
            Vector odd = even;
            for (size_t row = 0; row + 1 < row_count; row += 2) {
                even = VECTOR_MAX(even, load(rows + row * stride + at));
                odd = VECTOR_MAX(odd, load(rows + (row + 1) * stride + at));
            }
            store(output + at, VECTOR_MAX(even, odd));
        }
    }
}

/* With x = 2^e * m and m within a factor of sqrt 2 of 1, ln x = e ln 2 + 2 atanh((m-1) / (m+1)). */
static inline Vector vector_log(Vector x)
{
    const Bits exponent = ((Bits)x - (Bits)splat((float)(G_SQRT2 / 2))) >> MANTISSA_BITS;
    const Vector mantissa = (Vector)((Bits)x - exponent * (1 << MANTISSA_BITS));
    const Vector ratio = (mantissa - 1.0F) / (mantissa + 1.0F);
    const Vector square = ratio * ratio;
    return __builtin_convertvector(exponent, Vector) * (float)G_LN2 +
           ratio * (2.0F + square * (2.0F / 3 + square * (2.0F / 5)));
}

static void log_values(float *values, float offset, size_t column_count)
{
    for (size_t column = 0; column < column_count; column += LANE_COUNT)
        for (size_t at = column; at < column + LANE_COUNT; at += VECTOR_FLOATS)
            store(values + at, vector_log(load(values + at) + offset));
}

static float dot(const float *left, const float *right, size_t count)
{
    Vector sums = {0};
    size_t at = 0;
    for (; at + VECTOR_FLOATS <= count; at += VECTOR_FLOATS)
        sums += load(left + at) * load(right + at);
    float sum = 0;
    UNROLLED for (size_t lane = 0; lane < VECTOR_FLOATS; lane++) sum += sums[lane];
    for (; at < count; at++)
        sum += left[at] * right[at];
    return sum;
}

const Kernels KERNELS = {
    .name = KERNELS_NAME,
    .multiply = multiply,
    .quantise = quantise,
    .power_spectra = power_spectra,
    .weigh_rows = weigh_rows,
    .max_rows = max_rows,
    .log = log_values,
    .dot = dot,
};
