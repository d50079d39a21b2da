/* The inner loops. Each works on rows whose columns are frames, LANE_COUNT frames at a time. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

enum { LANE_COUNT = 16, MIXTURE_SIZE = 128 };

typedef enum { PRODUCT_PLAIN, PRODUCT_RECTIFIED } Activation;

/* output[r][t] = activation(bias[r] + sum over k of weights[k][r] * inputs[k][t]) + carried[r][t]
 */
typedef struct {
    const float *weights; /* a row of output_count for each input, then the row of biases */
    const float *const *inputs;
    size_t input_count;
    float *output;
    size_t output_count; /* a multiple of LANE_COUNT */
    size_t stride;       /* of `output` and `carried`, in floats */
    size_t column_count;
    Activation activation;
    const float *carried; /* or NULL */
} Product;

/* A column count is rounded up to a multiple of LANE_COUNT, so rows need that much room. */
typedef struct {
    const char *name;
    void (*multiply)(const Product *product);

    /* output[t] = sum over r of weights[r] * rows[r * stride + t] */
    void (*weigh_rows)(float *output, const float *rows, size_t stride, const float *weights,
                       size_t row_count, size_t column_count);

    /* output[t] = max over r of rows[r * stride + t] */
    void (*max_rows)(float *output, const float *rows, size_t stride, size_t row_count,
                     size_t column_count);

    /* values[t] = ln(values[t] + offset), to 1e-5; the sum must be a positive normal number. */
    void (*log)(float *values, float offset, size_t column_count);

    /* Of exactly `count` values. */
    float (*dot)(const float *left, const float *right, size_t count);

    /* Turns MIXTURE_SIZE rows of natural logs into their ratios to each column's peak, to 3%. */
    void (*exponentiate)(float (*logs)[LANE_COUNT], float *peak);
} Kernels;

/* The widest set that this processor runs, or the one that $LIPSMITH_SIMD names. */
const Kernels *kernels_choose(GError **error);

/* The sets that this processor runs, narrowest first; NULL past the last. */
const Kernels *kernels_supported(size_t index);

extern const Kernels BASELINE_KERNELS;
extern const Kernels AVX2_KERNELS;
extern const Kernels AVX512_KERNELS;
