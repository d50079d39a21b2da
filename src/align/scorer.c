#include "align/scorer.h"

#include <math.h>
#include <string.h>

enum { SLOPE_REACH = 3, SKETCHED_STATES = PHONEME_COUNT * STATE_COUNT };

static const float MODEL_WEIGHT = 0.35F;
static const float NETWORK_WEIGHT = 0.3F;
/* Bounds against a frame's best sketch, so that no one odd frame decides anything. */
static const float MODEL_FLOOR = -20.0F;
static const float MODEL_CEILING = 10.0F;
/* The model knows only quiet rooms, so it has less say on what is not rest. */
static const float REST_FLOOR = -10.0F;

/* A phoneme is likely if it comes this near the best, in this many frames of a block. */
static const struct {
    float margin;
    int frame_count;
} LIKELY[] = {[EFFORT_QUICK] = {0.3F, 3}, [EFFORT_THOROUGH] = {2.0F, 1}};

typedef float Block[LANE_COUNT];

typedef struct {
    Block ratios[STREAM_COUNT][MIXTURE_SIZE]; /* of each Gaussian's density to the stream's peak */
    Block log_peak;                           /* summed over the streams */
} Densities;

/* The blocks come first, so that they share the allocation's alignment. */
struct Scorer {
    Block inputs[STREAM_COUNT * GAUSSIAN_INPUTS];
    Block sketches[SKETCH_COUNT];
    Block best_model;
    Block network[PHONEME_COUNT];
    Block best_spoken;
    Densities densities[PHONEME_COUNT]; /* used from the start, to stay in the cache */
    Block senones[SENONE_COUNT];        /* likewise */

    /* One more than the index in those two; 0 when not yet scored in this block. */
    uint8_t density_slots[PHONEME_COUNT];
    uint16_t senone_slots[SENONE_COUNT];
    uint8_t density_count;
    uint16_t senone_count;

    const float *input_rows[STREAM_COUNT * GAUSSIAN_INPUTS];
    const Kernels *kernels;
    const AcousticModel *model;
    const Evidence *evidence;
};

Scorer *scorer_new(const Kernels *kernels, const AcousticModel *model, const Evidence *evidence)
{
    Scorer *scorer = g_aligned_alloc(1, sizeof *scorer, sizeof(Block));
    scorer->kernels = kernels;
    scorer->model = model;
    scorer->evidence = evidence;
    for (size_t row = 0; row < G_N_ELEMENTS(scorer->inputs); row++)
        scorer->input_rows[row] = scorer->inputs[row];
    return scorer;
}

void scorer_free(Scorer *scorer)
{
    g_aligned_free(scorer);
}

static void derive_streams(Scorer *scorer, size_t first_frame)
{
    size_t frames[LANE_COUNT + 2 * SLOPE_REACH];
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++)
        frames[i] =
            MIN(MAX(first_frame + i, SLOPE_REACH) - SLOPE_REACH, scorer->evidence->frame_count - 1);
    for (size_t order = 0; order < CEPSTRUM_SIZE; order++) {
        const float *row = matrix_row(&scorer->evidence->heard.cepstra, order);
        float around[G_N_ELEMENTS(frames)];
        for (size_t i = 0; i < G_N_ELEMENTS(frames); i++)
            around[i] = row[frames[i]];
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            const float *c = around + SLOPE_REACH + lane;
            const float streams[STREAM_COUNT] = {c[0], c[2] - c[-2],
                                                 (c[3] - c[-1]) - (c[1] - c[-3])};
            for (size_t stream = 0; stream < STREAM_COUNT; stream++) {
                Block *inputs = scorer->inputs + stream * GAUSSIAN_INPUTS + order;
                inputs[0][lane] = streams[stream];
                inputs[CEPSTRUM_SIZE][lane] = streams[stream] * streams[stream];
            }
        }
    }
}

static void score_gaussians(const Scorer *scorer, const float *weights, size_t first_stream,
                            size_t stream_count, Block *logs)
{
    G_STATIC_ASSERT((int)SKETCH_COUNT == MIXTURE_SIZE);
    scorer->kernels->multiply(&(Product){
        .weights = weights,
        .inputs = scorer->input_rows + first_stream * GAUSSIAN_INPUTS,
        .input_count = stream_count * GAUSSIAN_INPUTS,
        .output = logs[0],
        .output_count = MIXTURE_SIZE,
        .stride = LANE_COUNT,
        .column_count = LANE_COUNT,
    });
}

/* From the model's log likelihoods to scores. */
static void blend(const Scorer *scorer, Phoneme phoneme, float *restrict scores)
{
    const float floor = phoneme == PH_REST ? REST_FLOOR : MODEL_FLOOR;
    for (size_t lane = 0; lane < LANE_COUNT; lane++) {
        const float above_floor = MAX(scores[lane] - scorer->best_model[lane], floor);
        scores[lane] =
            MODEL_WEIGHT * MIN(above_floor, MODEL_CEILING) + scorer->network[phoneme][lane];
    }
}

static const Densities *densities_of(Scorer *scorer, Phoneme phoneme)
{
    if (scorer->density_slots[phoneme])
        return &scorer->densities[scorer->density_slots[phoneme] - 1];
    Densities *densities = &scorer->densities[scorer->density_count];
    scorer->density_slots[phoneme] = ++scorer->density_count;
    const Codebook *codebook = acoustic_model_codebook(scorer->model, phoneme);
    memset(densities->log_peak, 0, sizeof(Block));
    for (size_t stream = 0; stream < STREAM_COUNT; stream++) {
        Block peak;
        score_gaussians(scorer, codebook->streams[stream][0], stream, 1, densities->ratios[stream]);
        scorer->kernels->exponentiate(densities->ratios[stream], peak);
        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            densities->log_peak[lane] += peak[lane];
    }
    return densities;
}

const float *scorer_senone(Scorer *scorer, Phoneme phoneme, size_t senone)
{
    if (scorer->senone_slots[senone])
        return scorer->senones[scorer->senone_slots[senone] - 1];
    float *scores = scorer->senones[scorer->senone_count];
    scorer->senone_slots[senone] = ++scorer->senone_count;
    const Densities *densities = densities_of(scorer, phoneme);
    const MixtureWeights *weights = acoustic_model_weights(scorer->model, senone);
    Block sums[STREAM_COUNT];
    for (size_t stream = 0; stream < STREAM_COUNT; stream++)
        scorer->kernels->weigh_rows(sums[stream], densities->ratios[stream][0], LANE_COUNT,
                                    weights->streams[stream], MIXTURE_SIZE, LANE_COUNT);
    /* No weight is under 4e-12, so the product of three sums is still a normal number. */
    for (size_t lane = 0; lane < LANE_COUNT; lane++)
        scores[lane] = sums[0][lane] * sums[1][lane] * sums[2][lane];
    scorer->kernels->log(scores, 0, LANE_COUNT);
    for (size_t lane = 0; lane < LANE_COUNT; lane++)
        scores[lane] += densities->log_peak[lane];
    blend(scorer, phoneme, scores);
    return scores;
}

/* A sketch is far below its mixture on unusual voices, so the likely phonemes get their mixtures.
 */
static void sharpen_likely_sketches(Scorer *scorer, Effort effort)
{
    Block best;
    scorer->kernels->max_rows(best, scorer->sketches[0], LANE_COUNT, SKETCHED_STATES, LANE_COUNT);
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        Block *states = scorer->sketches + (size_t)phoneme * STATE_COUNT;
        int likely_frames = 0;
        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            likely_frames += MAX(MAX(states[0][lane], states[1][lane]), states[2][lane]) >
                             best[lane] - LIKELY[effort].margin;
        if (likely_frames < LIKELY[effort].frame_count)
            continue;
        const Senones bare = triphones_find_bare(acoustic_model_triphones(scorer->model), phoneme);
        for (size_t state = 0; state < STATE_COUNT; state++)
            memcpy(states[state], scorer_senone(scorer, phoneme, bare.of_state[state]),
                   sizeof(Block));
    }
}

void scorer_seek(Scorer *scorer, size_t first_frame, Effort effort)
{
    memset(scorer->density_slots, 0, sizeof scorer->density_slots);
    memset(scorer->senone_slots, 0, sizeof scorer->senone_slots);
    scorer->density_count = 0;
    scorer->senone_count = 0;

    const Kernels *kernels = scorer->kernels;
    derive_streams(scorer, first_frame);
    score_gaussians(scorer, acoustic_model_sketches(scorer->model)->whole[0], 0, STREAM_COUNT,
                    scorer->sketches);
    kernels->max_rows(scorer->best_model, scorer->sketches[0], LANE_COUNT, SKETCHED_STATES,
                      LANE_COUNT);
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        const float *heard = matrix_row(&scorer->evidence->heard.phonemes, phoneme) + first_frame;
        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            scorer->network[phoneme][lane] = NETWORK_WEIGHT * heard[lane];
        for (size_t state = 0; state < STATE_COUNT; state++)
            blend(scorer, phoneme, scorer->sketches[(size_t)phoneme * STATE_COUNT + state]);
    }
    sharpen_likely_sketches(scorer, effort);
    kernels->max_rows(scorer->best_spoken, scorer->sketches[STATE_COUNT], LANE_COUNT,
                      SKETCHED_STATES - STATE_COUNT, LANE_COUNT);
}

const float *scorer_sketches(const Scorer *scorer)
{
    return scorer->sketches[0];
}

const float *scorer_best_spoken(const Scorer *scorer)
{
    return scorer->best_spoken;
}
