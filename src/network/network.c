/* A stem looks at single frames. Each stage then works on pairs of frames, in blocks that add to a
 * running sum, and hands its findings back to single frames. models/fit/network.py is the same. */
#include "network/network.h"

#include "network/layer.h"

#include <string.h>

enum {
    MOST_BLOCKS = 12,
    COST_ROWS = STATE_COUNT * PHONEME_COUNT,
    HEAD_ROWS = (sizeof(Frame) + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT,
    CONTEXT_BLOCK = 2, /* the first that knows the mean of the whole voice */
};

/* Activations run from 0 to 6. */
static const float STEPS_PER_UNIT = QUAD_MOST / 6.0F;

/* What the phoneme on one side of a boundary adds to, and asks of, a frame's edges. */
typedef struct {
    float shifts[EDGE_COUNT];
    float weights[EDGE_COUNT];
} EdgeTerms;

typedef struct {
    Layer entry;
    Layer blocks[MOST_BLOCKS];
    size_t block_count;
    const float *context; /* a row of the stage's width for each of its means */
    Layer unpairing;
    Layer detail;
    Layer head;
    const EdgeTerms *left; /* for each phoneme */
    const EdgeTerms *right;
} Stage;

struct Network {
    Layer stem;
    Stage stages[DEPTH_COUNT];
};

/* Returns its width. */
static size_t read_stage(WeightsReader *reader, Stage *stage, size_t input_count, size_t stem_width)
{
    stage->entry = layer_read(reader, "entry", input_count, 0);
    const size_t width = stage->entry.shape.output_count;
    while (stage->block_count < MOST_BLOCKS && weights_come(reader, "block", "shape"))
        stage->blocks[stage->block_count++] = layer_read(reader, "block", width, width);
    stage->context = weights_read(reader, "context", "weights", width * width * sizeof(float));
    stage->unpairing = layer_read(reader, "unpairing", width, 2 * stem_width);
    stage->detail = layer_read(reader, "detail", stem_width, stem_width);
    stage->head = layer_read(reader, "head", stem_width, HEAD_ROWS);
    stage->left = weights_read(reader, "edge", "left", PHONEME_COUNT * sizeof(EdgeTerms));
    stage->right = weights_read(reader, "edge", "right", PHONEME_COUNT * sizeof(EdgeTerms));
    return width;
}

Network *network_open(const char *weights, size_t size_bytes, GError **error)
{
    WeightsReader reader = {weights, weights + size_bytes, NULL};
    g_autoptr(Network) network = g_new0(Network, 1);
    network->stem = layer_read(&reader, "stem", FEATURE_ROWS, 0);
    const size_t stem_width = network->stem.shape.output_count;
    size_t width = 2 * stem_width;
    for (Depth depth = DEPTH_QUICK; depth < DEPTH_COUNT; depth++)
        width = read_stage(&reader, &network->stages[depth], width, stem_width);
    if (reader.next != reader.end)
        weights_refuse(&reader, "edge", "right");
    if (reader.error) {
        g_propagate_error(error, reader.error);
        return NULL;
    }
    return g_steal_pointer(&network);
}

void network_free(Network *network)
{
    g_free(network);
}

/* The rows of the even frames, then those of the odd ones. */
static Packed pair_frames(const Kernels *kernels, const Matrix *stem)
{
    g_auto(Packed) single = packed_from(kernels, stem, STEPS_PER_UNIT);
    const size_t row_count = single.cells.row_count;
    const size_t pair_count = (stem->column_count + 1) / 2;
    const Packed paired = packed_new(2 * row_count, pair_count);
    for (size_t row = 0; row < row_count; row++) {
        const Quad *restrict from = packed_row(&single, row);
        Quad *restrict even = packed_row(&paired, row);
        Quad *restrict odd = packed_row(&paired, row_count + row);
        for (size_t pair = 0; pair < pair_count; pair++) {
            even[pair] = from[2 * pair];
            odd[pair] = from[2 * pair + 1];
        }
    }
    return paired;
}

static void add_unpaired(const Matrix *paired, const Matrix *single)
{
    for (size_t row = 0; row < single->row_count; row++) {
        const float *restrict even = matrix_row(paired, row);
        const float *restrict odd = matrix_row(paired, single->row_count + row);
        float *restrict to = matrix_row(single, row);
        for (size_t pair = 0; pair < paired->column_count; pair++) {
            to[2 * pair] += even[pair];
            to[2 * pair + 1] += odd[pair];
        }
    }
}

/* Lets the later blocks adapt to the speaker and the room. */
static void bias_by_context(const Kernels *kernels, const Stage *stage, const Matrix *sums,
                            const float *presence, float *biases)
{
    const size_t width = sums->row_count;
    g_auto(Matrix) weights = matrix_new(1, sums->column_count);
    float total = 1;
    for (size_t pair = 0; pair < sums->column_count; pair++) {
        weights.values[pair] = presence[2 * pair];
        total += presence[2 * pair];
    }
    float means[WIDEST_LAYER];
    for (size_t row = 0; row < width; row++)
        means[row] =
            kernels->dot(matrix_row(sums, row), weights.values, sums->column_count) / total;
    kernels->weigh_rows(biases, stage->context, width, means, width, width);
    for (size_t row = 0; row < width; row++)
        biases[row] += stage->blocks[CONTEXT_BLOCK].biases[row];
}

static void add_block(const Kernels *kernels, const Layer *block, const Matrix *sums)
{
    g_auto(Packed) input = packed_from(kernels, sums, STEPS_PER_UNIT);
    layer_add(kernels, block, &input, sums);
}

/* Replaces `pairs` with the stage's own. */
static void run_stage(const Kernels *kernels, const Stage *stage, const float *presence,
                      Packed *pairs)
{
    g_auto(Matrix) sums = layer_run(kernels, &stage->entry, pairs);
    packed_clear(pairs);
    for (size_t index = 0; index < stage->block_count; index++) {
        Layer block = stage->blocks[index];
        float biases[WIDEST_LAYER];
        if (index == CONTEXT_BLOCK) {
            bias_by_context(kernels, stage, &sums, presence, biases);
            block.biases = biases;
        }
        add_block(kernels, &block, &sums);
    }
    *pairs = packed_from(kernels, &sums, STEPS_PER_UNIT);
}

static void pack_frames(const Kernels *kernels, const float *rows, Frame *frames, size_t count)
{
    float best[LANE_COUNT];
    kernels->max_rows(best, rows, LANE_COUNT, COST_ROWS, LANE_COUNT);
    Quad quads[sizeof(Frame) / QUAD_ROWS][LANE_COUNT];
    for (size_t row = 0; row < sizeof(Frame); row += QUAD_ROWS)
        kernels->quantise(quads[row / QUAD_ROWS], rows + row * LANE_COUNT, LANE_COUNT,
                          row < COST_ROWS ? best : NULL,
                          row < COST_ROWS ? -COST_PER_NAT : STEPS_PER_UNIT, LANE_COUNT);
    for (size_t lane = 0; lane < count; lane++)
        for (size_t row = 0; row < G_N_ELEMENTS(quads); row++)
            memcpy((char *)&frames[lane] + row * sizeof(Quad), &quads[row][lane], sizeof(Quad));
}

static void run_head(const Kernels *kernels, const Layer *head, const Matrix *details,
                     Frame *frames)
{
    g_auto(Packed) input = packed_from(kernels, details, STEPS_PER_UNIT);
    const Quad *taps[MOST_LAYER_QUADS];
    _Alignas(LANE_COUNT * sizeof(float)) float rows[HEAD_ROWS * LANE_COUNT];
    Product product = layer_product(head, &input, taps);
    product.output = rows;
    product.stride = product.column_count = LANE_COUNT;
    for (; product.first_column < details->column_count; product.first_column += LANE_COUNT) {
        kernels->multiply(&product);
        pack_frames(kernels, rows, frames + product.first_column,
                    MIN(details->column_count - product.first_column, LANE_COUNT));
    }
}

void network_run(const Network *network, const Kernels *kernels, const Features *features,
                 Depth depth, Frame *frames)
{
    g_auto(Matrix) details = layer_run(kernels, &network->stem, &features->rows);
    g_auto(Packed) pairs = pair_frames(kernels, &details);
    for (Depth stage = DEPTH_QUICK; stage <= depth; stage++)
        run_stage(kernels, &network->stages[stage], features->presence.values, &pairs);
    const Stage *last = &network->stages[depth];
    Matrix findings = layer_run(kernels, &last->unpairing, &pairs);
    add_unpaired(&findings, &details);
    matrix_clear(&findings);
    add_block(kernels, &last->detail, &details);
    run_head(kernels, &last->head, &details, frames);
}

void network_score_boundary(const Network *network, Depth depth, Phoneme left, Phoneme right,
                            const Frame *frames, size_t count, float *scores)
{
    enum { CHAINS = 16 };
    const EdgeTerms *before = &network->stages[depth].left[left];
    const EdgeTerms *after = &network->stages[depth].right[right];
    EdgeTerms pair;
    for (size_t edge = 0; edge < EDGE_COUNT; edge++) {
        pair.shifts[edge] = before->shifts[edge] + after->shifts[edge];
        pair.weights[edge] = before->weights[edge] + after->weights[edge];
    }
    for (size_t frame = 0; frame < count; frame++) {
        float terms[EDGE_COUNT];
        for (size_t edge = 0; edge < EDGE_COUNT; edge++)
            terms[edge] = pair.weights[edge] *
                          MAX((float)frames[frame].edges[edge] + pair.shifts[edge], 0.0F);
        for (size_t half = CHAINS; half > 0; half /= 2)
            for (size_t i = 0; i < half; i++)
                terms[i] += terms[half + i];
        scores[frame] = terms[0];
    }
}
