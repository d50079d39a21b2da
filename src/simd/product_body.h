/* The network's kernels. A file that includes this has defined TILE_ROWS, so that as many blocks of
 * sums fit in registers, and add_products(sums, inputs, weights), which adds to each sum the eight
 * products of two Quads of inputs and two of weights. */

static inline void multiply_tile(const Product *product, size_t first_row, size_t column)
{
    const Quad *weights = product->weights + first_row % LANE_COUNT +
                          first_row / LANE_COUNT * LANE_COUNT * product->input_count;
    Bits sums[TILE_ROWS][BLOCK_VECTORS] = {{{0}}};
    for (size_t k = 0; k < product->input_count; k += 2, weights += (size_t)2 * LANE_COUNT) {
        const Bits *even = (const Bits *)(product->inputs[k] + product->first_column + column);
        const Bits *odd = (const Bits *)(product->inputs[k + 1] + product->first_column + column);
        UNROLLED for (size_t row = 0; row < TILE_ROWS; row++)
        {
            const Bits pair[2] = {splat_quad(weights[row]), splat_quad(weights[LANE_COUNT + row])};
            UNROLLED for (size_t part = 0; part < BLOCK_VECTORS; part++) sums[row][part] =
                add_products(sums[row][part], (const Bits[2]){even[part], odd[part]}, pair);
        }
    }
    UNROLLED for (size_t row = 0; row < TILE_ROWS; row++)
    {
        UNROLLED for (size_t part = 0; part < BLOCK_VECTORS; part++)
        {
            float *output = product->output + (first_row + row) * product->stride + column +
                            part * VECTOR_FLOATS;
            const Vector sum = __builtin_convertvector(sums[row][part], Vector) *
                                   product->scales[first_row + row] +
                               product->biases[first_row + row];
            store(output, sum + (product->adds ? load(output) : splat(0)));
        }
    }
}

static void multiply(const Product *given)
{
    const Product product = *given; /* a copy that the stores cannot alias */
    for (size_t row = 0; row < product.output_count; row += TILE_ROWS)
        for (size_t column = 0; column < product.column_count; column += LANE_COUNT)
            multiply_tile(&product, row, column);
}

static void quantise(Quad *output, const float *rows, size_t stride, const float *origins,
                     float scale, size_t column_count)
{
    const size_t end = (column_count + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT;
    for (size_t at = 0; at < end; at += VECTOR_FLOATS) {
        const Vector shift = 0.5F - (origins ? load(origins + at) : splat(0)) * scale;
        Bits quads = {0};
        UNROLLED for (size_t row = 0; row < QUAD_ROWS; row++)
        {
            const Vector value = load(rows + row * stride + at) * scale + shift;
            const Vector held = VECTOR_MIN(VECTOR_MAX(value, splat(0)), splat(QUAD_MOST));
            quads |= __builtin_convertvector(held, Bits) << (8 * row);
        }
        *(Bits *)(output + at) = quads;
    }
}
