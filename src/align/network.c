#include "align/network.h"

#include "base/embed.h"

enum {
    WIDTH = 64,
    FIRST_TAPS = 5,
    FIRST_INPUTS = FIRST_TAPS * FEATURE_ROWS + TRAIT_COUNT,
    BLOCK_COUNT = 4, /* each looks twice as far as the one before */
    BLOCK_INPUTS = 3 * WIDTH,
    PHONEME_OUTPUTS = 3 * LANE_COUNT,
};

/* So that no one odd frame decides anything. */
static const float LEAST_LOG_LIKELIHOOD = -12.0F;

typedef struct {
    float shifts[EDGE_ROWS];
    float weights[EDGE_ROWS];
} EdgeTerms;

/* As Network.save in models/fit/network.py writes them. */
typedef struct {
    float first[FIRST_INPUTS + 1][WIDTH];
    float blocks[BLOCK_COUNT][BLOCK_INPUTS + 1][WIDTH];
    float correction[WIDTH + 1][LANE_COUNT];
    float phoneme[WIDTH + 1][PHONEME_OUTPUTS];
    float edge[WIDTH + 1][EDGE_ROWS];
    EdgeTerms left[PHONEME_COUNT];
    EdgeTerms right[PHONEME_COUNT];
    EdgeTerms english;
    EdgeTerms foreign;
} Weights;

EMBED_FILE(network_bytes, "models/network.bin");

static const Weights *fitted(void)
{
    return (const void *)network_bytes;
}

static void run_layer(const Kernels *kernels, Product layer, const Matrix *output)
{
    layer.output = output->values;
    layer.output_count = WIDTH;
    layer.stride = output->stride;
    layer.column_count = output->column_count;
    layer.activation = PRODUCT_RECTIFIED;
    kernels->multiply(&layer);
    matrix_zero_spare(output);
}

static Matrix run_first_layer(const Kernels *kernels, const Features *features)
{
    const size_t frame_count = features->rows.column_count;
    g_auto(Matrix) traits = matrix_new(TRAIT_COUNT, frame_count);
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++)
        for (size_t frame = 0; frame < frame_count; frame++)
            matrix_row(&traits, trait)[frame] = features->traits[trait];

    const float *inputs[FIRST_INPUTS];
    const float **end = inputs;
    for (ptrdiff_t shift = -FIRST_TAPS / 2; shift <= FIRST_TAPS / 2; shift++)
        end = matrix_list_rows(&features->rows, shift, end);
    matrix_list_rows(&traits, 0, end);
    const Matrix hidden = matrix_new(WIDTH, frame_count);
    run_layer(
        kernels,
        (Product){.weights = fitted()->first[0], .inputs = inputs, .input_count = FIRST_INPUTS},
        &hidden);
    return hidden;
}

static void run_blocks(const Kernels *kernels, Matrix *hidden)
{
    g_auto(Matrix) next = matrix_new(WIDTH, hidden->column_count);
    for (size_t block = 0; block < BLOCK_COUNT; block++) {
        const float *inputs[BLOCK_INPUTS];
        const float **end = inputs;
        for (ptrdiff_t tap = -1; tap <= 1; tap++)
            end = matrix_list_rows(hidden, tap * ((ptrdiff_t)1 << block), end);
        run_layer(kernels,
                  (Product){.weights = fitted()->blocks[block][0],
                            .inputs = inputs,
                            .input_count = BLOCK_INPUTS,
                            .carried = hidden->values},
                  &next);
        const Matrix spent = *hidden;
        *hidden = next;
        next = spent;
    }
}

static Matrix run_head(const Kernels *kernels, const float *weights, const Matrix *hidden,
                       size_t row_count)
{
    const size_t padded_count = (row_count + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT;
    Matrix head = matrix_new(padded_count, hidden->column_count);
    matrix_multiply(kernels, weights, hidden, &head);
    head.row_count = row_count;
    return head;
}

NetworkOutput network_run(const Kernels *kernels, const Features *features)
{
    g_auto(Matrix) hidden = run_first_layer(kernels, features);
    run_blocks(kernels, &hidden);
    const NetworkOutput output = {
        .cepstra = run_head(kernels, fitted()->correction[0], &hidden, CEPSTRUM_SIZE),
        .phonemes = run_head(kernels, fitted()->phoneme[0], &hidden, PHONEME_COUNT),
        .edges = run_head(kernels, fitted()->edge[0], &hidden, EDGE_ROWS),
    };
    const size_t frame_count = hidden.column_count;
    for (size_t row = 0; row < CEPSTRUM_SIZE; row++)
        for (size_t frame = 0; frame < frame_count; frame++)
            matrix_row(&output.cepstra, row)[frame] += matrix_row(&features->cepstra, row)[frame];
    float *best = hidden.values;
    kernels->max_rows(best, output.phonemes.values, output.phonemes.stride, PHONEME_COUNT,
                      frame_count);
    for (size_t row = 0; row < PHONEME_COUNT; row++)
        for (size_t frame = 0; frame < frame_count; frame++)
            matrix_row(&output.phonemes, row)[frame] =
                MAX(matrix_row(&output.phonemes, row)[frame] - best[frame], LEAST_LOG_LIKELIHOOD);
    return output;
}

void network_output_clear(NetworkOutput *output)
{
    matrix_clear(&output->cepstra);
    matrix_clear(&output->phonemes);
    matrix_clear(&output->edges);
}

void network_score_boundary(const Matrix *edges, BoundaryKind kind, ptrdiff_t first_frame,
                            float *restrict scores)
{
    const EdgeTerms *left = &fitted()->left[kind.left];
    const EdgeTerms *right = &fitted()->right[kind.right];
    const EdgeTerms *style = kind.foreign ? &fitted()->foreign : &fitted()->english;
    for (size_t i = 0; i < LANE_COUNT; i++)
        scores[i] = 0;
    for (size_t row = 0; row < EDGE_ROWS; row++) {
        const float shift = left->shifts[row] + right->shifts[row] + style->shifts[row];
        const float weight = left->weights[row] + right->weights[row] + style->weights[row];
        const float *values = matrix_row(edges, row) + first_frame;
        for (size_t i = 0; i < LANE_COUNT; i++)
            scores[i] += weight * MAX(values[i] + shift, 0.0F);
    }
}
