/* One convolution over time, with weights of a byte each. */
#pragma once

#include "network/weights.h"
#include "simd/matrix.h"

enum { WIDEST_LAYER = 384, MOST_LAYER_QUADS = 288 };

typedef struct {
    uint32_t input_count;
    uint32_t output_count;
    uint32_t tap_count; /* odd */
    uint32_t tap_spacing;
} LayerShape;

typedef struct {
    LayerShape shape;
    const Quad *weights;
    const float *scales;
    const float *biases;
} Layer;

/* An `output_count` of 0 leaves that to the file. A failure is left in the reader. */
Layer layer_read(WeightsReader *reader, const char *name, size_t input_count, size_t output_count);

/* The product over all of `input`, but for its output. `taps` has room for MOST_LAYER_QUADS. */
Product layer_product(const Layer *layer, const Packed *input, const Quad **taps);

Matrix layer_run(const Kernels *kernels, const Layer *layer, const Packed *input);

/* Adds the layer's result for `input` to `output`. */
void layer_add(const Kernels *kernels, const Layer *layer, const Packed *input,
               const Matrix *output);
