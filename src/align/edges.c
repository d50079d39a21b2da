/* Each boundary has CANDIDATES frames to choose from. A forward and a backward pass turn their odds
 * into a posterior that respects the boundaries' order, and the boundary goes to its median. */
#include "align/edges.h"

#include "base/parallel.h"

#include <math.h>

enum { CANDIDATES = 16, REACH_FRAMES = CANDIDATES / 2, BATCH_BOUNDARIES = 1024 };

static const float LEAST_LOG_ODDS = -25.0F;
static const float ONE_FRAME_ODDS = 0.3F; /* of a phoneme that short */

typedef struct {
    ptrdiff_t first_frame;
    float odds[CANDIDATES];
    float forward[CANDIDATES];
} Boundary;

static void weigh_candidates(Boundary *boundary, const Evidence *evidence, Phoneme left,
                             Phoneme right)
{
    const ptrdiff_t first = MAX(1 - boundary->first_frame, 0);
    const ptrdiff_t end = MIN((ptrdiff_t)evidence->frame_count - boundary->first_frame, CANDIDATES);
    const Frame *frames = evidence->frames + (boundary->first_frame + first);
    float scores[CANDIDATES] = {0};
    if (left != right)
        network_score_boundary(evidence->ear->network, evidence->depth, left, right, frames,
                               (size_t)(end - first), scores + first);
    float best = -INFINITY;
    for (ptrdiff_t i = first; i < end; i++) {
        if (left == right) /* there is no change to hear, so it stays */
            scores[i] = -fabsf((float)(i - REACH_FRAMES));
        best = MAX(best, scores[i]);
    }
    for (ptrdiff_t i = 0; i < CANDIDATES; i++)
        boundary->odds[i] = i >= first && i < end ? expf(MAX(scores[i] - best, LEAST_LOG_ODDS)) : 0;
}

typedef struct {
    const GArray *path;
    const Evidence *evidence;
    Boundary *boundaries;
} Weighing;

static void weigh_batch(size_t batch, void *context)
{
    const Weighing *weighing = context;
    const size_t end = MIN((batch + 1) * BATCH_BOUNDARIES, weighing->path->len - 1);
    for (size_t index = batch * BATCH_BOUNDARIES; index < end; index++) {
        const Step *left = path_step(weighing->path, index);
        Boundary *boundary = &weighing->boundaries[index];
        boundary->first_frame = (ptrdiff_t)left->end_frame - REACH_FRAMES;
        weigh_candidates(boundary, weighing->evidence, left[0].phoneme, left[1].phoneme);
    }
}

enum { SPANS = 2 * CANDIDATES - 1 };

/* odds[CANDIDATES - 1 + j - i] is for a step from candidate i of `start` to candidate j of `end`.
 */
static void weigh_lengths(const Boundary *start, const Boundary *end, float *odds)
{
    for (ptrdiff_t i = 0; i < SPANS; i++) {
        const ptrdiff_t frames = end->first_frame - start->first_frame + i - (CANDIDATES - 1);
        odds[i] = frames < 1 ? 0 : 1;
        if (frames == 1)
            odds[i] = ONE_FRAME_ODDS;
    }
}

static void normalise(float *odds)
{
    const float least =
        1e-15F; /* keeps the search's own placing possible, and the numbers normal */
    odds[REACH_FRAMES] += least;
    float total = 0;
    for (size_t i = 0; i < CANDIDATES; i++)
        total += odds[i];
    for (size_t i = 0; i < CANDIDATES; i++)
        odds[i] = odds[i] > least * least * total ? odds[i] / total : 0;
}

static void pass_forward(Boundary *boundaries, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        Boundary *boundary = &boundaries[index];
        float reached[CANDIDATES] = {0};
        if (index > 0) {
            float lengths[SPANS];
            weigh_lengths(boundary - 1, boundary, lengths);
            for (size_t i = 0; i < CANDIDATES; i++)
                for (size_t j = 0; j < CANDIDATES; j++)
                    reached[j] += boundary[-1].forward[i] * lengths[CANDIDATES - 1 + j - i];
        }
        for (size_t j = 0; j < CANDIDATES; j++)
            boundary->forward[j] = boundary->odds[j] * (index > 0 ? reached[j] : 1);
        normalise(boundary->forward);
    }
}

/* Turns the posterior of `boundary + 1` into that of `boundary`. */
static void step_back(const Boundary *boundary, float *posterior)
{
    float lengths[SPANS];
    weigh_lengths(boundary, boundary + 1, lengths);
    float earlier[CANDIDATES] = {0};
    for (size_t j = 0; j < CANDIDATES; j++) {
        float reached = 0;
        for (size_t i = 0; i < CANDIDATES; i++)
            reached += boundary->forward[i] * lengths[CANDIDATES - 1 + j - i];
        const float share = reached > 0 ? posterior[j] / reached : 0;
        for (size_t i = 0; i < CANDIDATES; i++)
            earlier[i] += share * boundary->forward[i] * lengths[CANDIDATES - 1 + j - i];
    }
    normalise(earlier);
    for (size_t i = 0; i < CANDIDATES; i++)
        posterior[i] = earlier[i];
}

static float median(const float *posterior)
{
    float below = 0;
    size_t i = 0;
    while (i + 1 < CANDIDATES && below + posterior[i] < 0.5F)
        below += posterior[i++];
    return (float)i - 0.5F + (0.5F - below) / posterior[i];
}

float *edges_locate(const GArray *path, const Evidence *evidence)
{
    const size_t count = path->len - 1;
    g_autofree Boundary *boundaries = g_new(Boundary, count);
    const size_t batch_count = (count + BATCH_BOUNDARIES - 1) / BATCH_BOUNDARIES;
    parallel_run(
        &(Parallel){batch_count, weigh_batch, NULL, &(Weighing){path, evidence, boundaries}},
        evidence->ear->thread_count);
    pass_forward(boundaries, count);
    float *moves = g_new(float, count);
    for (size_t index = count; index-- > 0;) {
        float *posterior = boundaries[count - 1].forward;
        if (index + 1 < count)
            step_back(&boundaries[index], posterior);
        moves[index] = median(posterior) - REACH_FRAMES;
    }
    return moves;
}
