/* The inner loops. Each works on rows whose columns are frames, LANE_COUNT frames at a time. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LANE_COUNT = 16 };

/* A frame's values of four rows, a byte each, the first row's lowest. Inputs run from 0 to
 * QUAD_MOST and weights are signed, so that every instruction set gets the same exact sums. */
typedef uint32_t Quad;
enum { QUAD_ROWS = 4, QUAD_MOST = 127, WEIGHT_MOST = 63 };

/* output[r][t] = biases[r] + scales[r] * sum over k of (weights of r and k) . inputs[k][t] */
typedef struct {
    const Quad *weights; /* [output_count / LANE_COUNT][input_count][LANE_COUNT] */
    const float *scales;
    const float *biases;
    const Quad *const *inputs;
    size_t input_count;  /* even */
    size_t first_column; /* of the inputs */
    float *output;
    size_t output_count; /* a multiple of LANE_COUNT */
    size_t stride;       /* of the output */
    size_t column_count;
    bool adds; /* to what the output holds */
} Product;

enum { FFT_SIZE = 512, FFT_PAIRS = FFT_SIZE / 2 };

/* The turns of a transform: the cosine and sine of -2 pi k / FFT_SIZE. */
typedef struct {
    float cosines[FFT_SIZE];
    float sines[FFT_SIZE];
} Twiddles;

/* A column count is rounded up to a multiple of LANE_COUNT, so rows need that much room. */
typedef struct {
    const char *name;
    void (*multiply)(const Product *product);

    /* Packs QUAD_ROWS rows as (value - origins[t]) * scale, rounded and held to 0 to QUAD_MOST.
     * NULL `origins` are zero. */
    void (*quantise)(Quad *output, const float *rows, size_t stride, const float *origins,
                     float scale, size_t column_count);

    /* The first `bin_count` bins, at most FFT_PAIRS, of LANE_COUNT power spectra. Sample n of each
     * is samples[n][lane] * window[n], and zero from `sample_count` on, which is even. */
    void (*power_spectra)(float (*bins)[LANE_COUNT], size_t bin_count, const float *const *samples,
                          const float *window, size_t sample_count, const Twiddles *twiddles);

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
} Kernels;

/* The widest set that this processor runs, or the one that $LIPSMITH_SIMD names. */
const Kernels *kernels_choose(GError **error);

/* The sets that this processor runs, narrowest first; NULL past the last. */
const Kernels *kernels_supported(size_t index);

extern const Kernels BASELINE_KERNELS;
extern const Kernels AVX2_KERNELS;
extern const Kernels AVX512_KERNELS;
