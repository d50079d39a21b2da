#include "split/adapt.h"

#include <math.h>

/* A frame is seen with the two that lie NEIGHBOUR_CS from it, and with a constant. */
enum { NEIGHBOUR_CS = 4, INPUT_COUNT = 3 * PHONEME_COUNT + 1 };
enum { PASSES = 3, MOST_STEPS = 200000 };

static const float LEARNING_RATE = 0.015F;
static const float INPUT_SCALE = 1.0F / 3;

typedef struct {
    float weights[INPUT_COUNT][PHONEME_COUNT];
} Adapter;

/* A phoneme's cost counts up to this, in nats. */
static const float MOST_COST = 12;

static void read_log_odds(const Frame *frame, float *log_odds)
{
    for (Phoneme p = PH_REST; p < PHONEME_COUNT; p++)
        log_odds[p] = -MIN((float)frame_cost(frame, p) / COST_PER_NAT, MOST_COST);
}

static void gather(const Hearing *hearing, size_t frame, float *inputs)
{
    const size_t frames[] = {frame - MIN(frame, NEIGHBOUR_CS), frame,
                             MIN(frame + NEIGHBOUR_CS, hearing->frame_count - 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++, inputs += PHONEME_COUNT) {
        read_log_odds(&hearing->frames[frames[i]], inputs);
        float sum = 0;
        for (size_t p = 0; p < PHONEME_COUNT; p++)
            sum += inputs[p];
        for (size_t p = 0; p < PHONEME_COUNT; p++)
            inputs[p] = (inputs[p] - sum / PHONEME_COUNT) * INPUT_SCALE;
    }
    *inputs = 1;
}

static inline void add_scaled(float *restrict sums, const float *restrict row, float scale)
{
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        sums[p] += scale * row[p];
}

/* Leaves the likeliest phoneme at 0. */
static void correct(const Adapter *adapter, const Hearing *hearing, size_t frame, float *inputs,
                    float *log_odds)
{
    gather(hearing, frame, inputs);
    float sums[PHONEME_COUNT];
    read_log_odds(&hearing->frames[frame], sums);
    for (size_t i = 0; i < INPUT_COUNT; i++)
        add_scaled(sums, adapter->weights[i], inputs[i]);
    float best = -INFINITY;
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        best = MAX(best, sums[p]);
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        log_odds[p] = MAX(sums[p] - best, -MOST_COST);
}

/* One step down the gradient of the cross-entropy. */
static void learn(Adapter *adapter, const Hearing *hearing, KnownFrame known, float rate)
{
    float inputs[INPUT_COUNT];
    float errors[PHONEME_COUNT];
    correct(adapter, hearing, known.frame, inputs, errors);
    float sum = 0;
    for (size_t p = 0; p < PHONEME_COUNT; p++) {
        errors[p] = expf(errors[p]);
        sum += errors[p];
    }
    errors[known.phoneme] -= sum;
    for (size_t i = 0; i < INPUT_COUNT; i++)
        add_scaled(adapter->weights[i], errors, -rate * inputs[i] / sum);
}

/* The states of a phoneme keep their distances. */
static void write_log_odds(Frame *frame, const float *log_odds)
{
    for (Phoneme p = PH_REST; p < PHONEME_COUNT; p++) {
        const Cost change = (Cost)(0.5F - log_odds[p] * COST_PER_NAT) - frame_cost(frame, p);
        for (size_t state = 0; state < STATE_COUNT; state++)
            frame->costs[state][p] = (uint8_t)MIN(frame->costs[state][p] + change, INT8_MAX);
    }
}

void adapt_hearing(Hearing *hearing, const GArray *known)
{
    g_autofree Adapter *adapter = g_new0(Adapter, 1);
    const size_t step_count = MIN((size_t)PASSES * known->len, MOST_STEPS);
    /* A stride that is prime, and larger than any count, visits every frame in a scattered order.
     */
    const uint64_t stride = 2654435761U;
    for (size_t step = 0; step < step_count; step++)
        learn(adapter, hearing, g_array_index(known, KnownFrame, step * stride % known->len),
              LEARNING_RATE * (1 - (float)step / (float)step_count));

    /* A corrected frame waits until no later one needs it as it was. */
    float waiting[NEIGHBOUR_CS + 1][PHONEME_COUNT];
    for (size_t frame = 0; frame < hearing->frame_count + NEIGHBOUR_CS + 1; frame++) {
        float *slot = waiting[frame % (NEIGHBOUR_CS + 1)];
        float inputs[INPUT_COUNT];
        if (frame > NEIGHBOUR_CS)
            write_log_odds(&hearing->frames[frame - NEIGHBOUR_CS - 1], slot);
        if (frame < hearing->frame_count)
            correct(adapter, hearing, frame, inputs, slot);
    }
}
