/* Each boundary has LANE_COUNT candidate frames. A forward and a backward pass turn their odds into
 * a posterior that respects the boundaries' order, and the boundary goes to its median. */
#include "align/boundaries.h"

#include <math.h>

enum { CANDIDATES = LANE_COUNT, REACH_FRAMES = CANDIDATES / 2 };

static const float COST_PER_FRAME_MOVED = 0.1F;
static const float LEAST_CANDIDATE_LOG_ODDS = -25.0F;
static const float ONE_FRAME_ODDS = 0.05F;
static const float TWO_FRAME_ODDS = 0.4F;
/* Viewers notice lips that fail to close before any other error, so p, b and m are widened. */
static const float CLOSURE_MARGIN_FRAMES = 0.3F;
/* The lips close while the tongue still holds the sound before, as in "hot pot". */
static const float OVERLAP_MARGIN_FRAMES = 1.6F;
/* A pause this short before a p or b is its closure. */
enum { LONGEST_CLOSURE_FRAMES = 14 };

typedef struct {
    ptrdiff_t first_frame;
    float odds[CANDIDATES];
    float forward[CANDIDATES];
} Boundary;

static void weigh_candidates(Boundary *boundary, const Evidence *evidence, BoundaryKind kind)
{
    float scores[CANDIDATES] = {0};
    if (kind.left != kind.right)
        network_score_boundary(&evidence->heard.edges, kind, boundary->first_frame, scores);
    float best = -INFINITY;
    for (ptrdiff_t i = 0; i < CANDIDATES; i++) {
        scores[i] -= COST_PER_FRAME_MOVED * fabsf((float)(i - REACH_FRAMES));
        best = MAX(best, scores[i]);
    }
    for (ptrdiff_t i = 0; i < CANDIDATES; i++) {
        const ptrdiff_t frame = boundary->first_frame + i;
        const bool inside = frame > 0 && frame < (ptrdiff_t)evidence->frame_count;
        boundary->odds[i] = inside ? expf(MAX(scores[i] - best, LEAST_CANDIDATE_LOG_ODDS)) : 0;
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
        if (frames == 2)
            odds[i] = TWO_FRAME_ODDS;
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

static float closure_shift_frames(Phoneme left, Phoneme right)
{
    if (phoneme_closes_lips(left) == phoneme_closes_lips(right))
        return 0;
    if (phoneme_closes_lips(left))
        return CLOSURE_MARGIN_FRAMES;
    const bool overlaps = phoneme_is_stop(left) || left == PH_N || left == PH_NG || left == PH_DH;
    return overlaps ? -OVERLAP_MARGIN_FRAMES : -CLOSURE_MARGIN_FRAMES;
}

static void place(const GArray *path, size_t index, const Boundary *boundary, float candidate)
{
    Step *left = path_step(path, index);
    Step *right = left + 1;
    candidate += closure_shift_frames(left->phoneme, right->phoneme);
    const ptrdiff_t frame = boundary->first_frame + lroundf(candidate);
    left->end_frame = right->start_frame =
        (uint32_t)CLAMP(frame, (ptrdiff_t)index + 1, (ptrdiff_t)right->end_frame - 1);
}

static void merge_closures(GArray *path)
{
    guint kept_count = MIN(path->len, 1);
    for (size_t i = 1; i < path->len; i++) {
        Step step = *path_step(path, i);
        const Step *last = path_step(path, kept_count - 1);
        if ((step.phoneme == PH_P || step.phoneme == PH_B) && kept_count > 1 &&
            last->phoneme == PH_REST && step_frames(last) <= LONGEST_CLOSURE_FRAMES) {
            step.start_frame = last->start_frame;
            kept_count--;
        }
        *path_step(path, kept_count++) = step;
    }
    g_array_set_size(path, kept_count);
}

void boundaries_refine(GArray *path, const Evidence *evidence, bool foreign)
{
    merge_closures(path);
    if (path->len < 2)
        return;
    const size_t count = path->len - 1;
    g_autofree Boundary *boundaries = g_new(Boundary, count);
    for (size_t index = 0; index < count; index++) {
        const Step *left = path_step(path, index);
        boundaries[index].first_frame = (ptrdiff_t)left->end_frame - REACH_FRAMES;
        weigh_candidates(&boundaries[index], evidence,
                         (BoundaryKind){left[0].phoneme, left[1].phoneme, foreign});
    }
    pass_forward(boundaries, count);
    float *posterior = boundaries[count - 1].forward;
    for (size_t index = count; index-- > 0;) {
        if (index + 1 < count)
            step_back(&boundaries[index], posterior);
        place(path, index, &boundaries[index], median(posterior));
    }
}
