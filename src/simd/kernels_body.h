/* The kernels, written once. A file that includes this has defined VECTOR_FLOATS, VECTOR_MAX,
 * TILE_ROWS (so that TILE_ROWS blocks of sums fit in registers), KERNELS and KERNELS_NAME. */
#include "simd/kernels.h"

#include <stdint.h>

typedef float Vector __attribute__((vector_size(4 * VECTOR_FLOATS), aligned(4), may_alias));
typedef int32_t Bits __attribute__((vector_size(4 * VECTOR_FLOATS)));

enum { BLOCK_VECTORS = LANE_COUNT / VECTOR_FLOATS, MANTISSA_BITS = 23, EXPONENT_BIAS = 127 };

/* For the rows that whole tiles leave over. It divides LANE_COUNT. */
enum { SMALL_TILE_ROWS = TILE_ROWS < 4 ? TILE_ROWS : 4 };

#define UNROLLED _Pragma("GCC unroll 16")

static inline Vector load(const float *from)
{
    return *(const Vector *)from;
}

static inline void store(float *to, Vector value)
{
    *(Vector *)to = value;
}

static inline Vector splat(float value)
{
    return value - (Vector){0};
}

static inline void add_weighted(Vector *sums, const float *block, float weight)
{
    UNROLLED for (size_t part = 0; part < BLOCK_VECTORS; part++) sums[part] +=
        weight * load(block + part * VECTOR_FLOATS);
}

/* Inlined, so that `row_count` is a constant and the sums stay in registers. */
__attribute__((always_inline)) static inline void
multiply_tile(const Product *product, size_t first_row, size_t row_count, size_t column)
{
    const float *weights = product->weights + first_row;
    const float *biases = weights + product->input_count * product->output_count;
    Vector sums[TILE_ROWS][BLOCK_VECTORS];
    UNROLLED for (size_t row = 0; row < row_count; row++)
    {
        UNROLLED for (size_t part = 0; part < BLOCK_VECTORS; part++) sums[row][part] =
            splat(biases[row]);
    }
    for (size_t k = 0; k < product->input_count; k++, weights += product->output_count) {
        const float *input = product->inputs[k] + column;
        UNROLLED for (size_t row = 0; row < row_count; row++)
            add_weighted(sums[row], input, weights[row]);
    }
    UNROLLED for (size_t row = 0; row < row_count; row++)
    {
        UNROLLED for (size_t part = 0; part < BLOCK_VECTORS; part++)
        {
            const size_t at = (first_row + row) * product->stride + column + part * VECTOR_FLOATS;
            Vector sum = sums[row][part];
            if (product->activation == PRODUCT_RECTIFIED)
                sum = VECTOR_MAX(sum, splat(0));
            if (product->carried)
                sum += load(product->carried + at);
            store(product->output + at, sum);
        }
    }
}

static void multiply(const Product *given)
{
    const Product product = *given; /* a copy that the stores cannot alias */
    size_t whole_rows = product.output_count / TILE_ROWS * TILE_ROWS;
    while ((product.output_count - whole_rows) % SMALL_TILE_ROWS != 0)
        whole_rows -= TILE_ROWS;
    for (size_t column = 0; column < product.column_count; column += LANE_COUNT) {
        for (size_t row = 0; row < whole_rows; row += TILE_ROWS)
            multiply_tile(&product, row, TILE_ROWS, column);
        for (size_t row = whole_rows; row < product.output_count; row += SMALL_TILE_ROWS)
            multiply_tile(&product, row, SMALL_TILE_ROWS, column);
    }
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

/* A float's bits, read as an integer, are nearly linear in its logarithm. */
static void exponentiate(float (*logs)[LANE_COUNT], float *peak)
{
    const float lowest_log = -40.0F;  /* keeps products with mixture weights from going subnormal */
    const float error_shift = 0.043F; /* centres the error of the linear mantissa */
    const float bits_per_doubling = 1 << MANTISSA_BITS;
    max_rows(peak, logs[0], LANE_COUNT, MIXTURE_SIZE, LANE_COUNT);
    for (size_t at = 0; at < LANE_COUNT; at += VECTOR_FLOATS) {
        const Vector top = load(peak + at);
        for (size_t row = 0; row < MIXTURE_SIZE; row++) {
            const Vector below = VECTOR_MAX(load(logs[row] + at) - top, splat(lowest_log));
            const Vector bits = below * (bits_per_doubling / (float)G_LN2) +
                                bits_per_doubling * (EXPONENT_BIAS - error_shift);
            store(logs[row] + at, (Vector) __builtin_convertvector(bits, Bits));
        }
    }
}

const Kernels KERNELS = {
    .name = KERNELS_NAME,
    .multiply = multiply,
    .weigh_rows = weigh_rows,
    .max_rows = max_rows,
    .log = log_values,
    .dot = dot,
    .exponentiate = exponentiate,
};
