#include "network/layer.h"

static bool is_usable(const LayerShape *shape, size_t input_count, size_t output_count)
{
    return shape->input_count == input_count && input_count % LANE_COUNT == 0 &&
           (output_count == 0 || shape->output_count == output_count) && shape->output_count > 0 &&
           shape->output_count % LANE_COUNT == 0 && shape->output_count <= WIDEST_LAYER &&
           shape->tap_count % 2 == 1 &&
           input_count * shape->tap_count <= (size_t)MOST_LAYER_QUADS * QUAD_ROWS &&
           (uint64_t)(shape->tap_count / 2) * shape->tap_spacing <= LANE_COUNT;
}

Layer layer_read(WeightsReader *reader, const char *name, size_t input_count, size_t output_count)
{
    const LayerShape *shape = weights_read(reader, name, "shape", sizeof *shape);
    if (!shape || !is_usable(shape, input_count, output_count)) {
        weights_refuse(reader, name, "shape");
        return (Layer){0};
    }
    Layer layer = {.shape = *shape};
    layer.weights =
        weights_read(reader, name, "weights", input_count * shape->tap_count * shape->output_count);
    layer.scales = weights_read(reader, name, "scales", shape->output_count * sizeof(float));
    layer.biases = weights_read(reader, name, "biases", shape->output_count * sizeof(float));
    return layer;
}

Product layer_product(const Layer *layer, const Packed *input, const Quad **taps)
{
    const ptrdiff_t reach = layer->shape.tap_count / 2;
    size_t count = 0;
    for (ptrdiff_t tap = -reach; tap <= reach; tap++)
        for (size_t row = 0; row < input->cells.row_count; row++)
            taps[count++] = packed_row(input, row) + tap * (ptrdiff_t)layer->shape.tap_spacing;
    return (Product){
        .weights = layer->weights,
        .scales = layer->scales,
        .biases = layer->biases,
        .inputs = taps,
        .input_count = count,
        .output_count = layer->shape.output_count,
        .column_count = input->cells.column_count,
    };
}

static void multiply(const Kernels *kernels, const Layer *layer, const Packed *input,
                     const Matrix *output, bool adds)
{
    const Quad *taps[MOST_LAYER_QUADS];
    Product product = layer_product(layer, input, taps);
    product.output = output->values;
    product.stride = output->stride;
    product.adds = adds;
    kernels->multiply(&product);
}

Matrix layer_run(const Kernels *kernels, const Layer *layer, const Packed *input)
{
    const Matrix output = matrix_new(layer->shape.output_count, input->cells.column_count);
    multiply(kernels, layer, input, &output, false);
    return output;
}

void layer_add(const Kernels *kernels, const Layer *layer, const Packed *input,
               const Matrix *output)
{
    multiply(kernels, layer, input, output, true);
}
