#include "align/boundaries.h"

#include "align/edges.h"

#include <math.h>

/* Viewers notice lips that fail to close before any other error, so p, b and m are widened. */
static const float CLOSURE_MARGIN_FRAMES = 0.3F;
/* The lips are also closed unheard: in the pause before a b or after an m, and while the tongue
 * holds the sound before, as in "hot pot". */
static const float OVERLAP_MARGIN_FRAMES = 1.6F;
/* A pause this short before a p or b is its closure. */
enum { LONGEST_CLOSURE_FRAMES = 14 };
enum { LONGEST_BURST_FRAMES = 5 };

static float closure_shift_frames(const Step *before, const Step *after)
{
    const Phoneme left = before->phoneme;
    if (phoneme_closes_lips(left) == phoneme_closes_lips(after->phoneme))
        return 0;
    if (phoneme_closes_lips(left))
        return left == PH_M && after->phoneme == PH_REST ? OVERLAP_MARGIN_FRAMES
                                                         : CLOSURE_MARGIN_FRAMES;
    const bool overlaps = phoneme_is_stop(left) || left == PH_N || left == PH_NG || left == PH_DH;
    const bool is_burst_alone = left == PH_REST && step_frames(after) <= LONGEST_BURST_FRAMES;
    return overlaps || is_burst_alone ? -OVERLAP_MARGIN_FRAMES : -CLOSURE_MARGIN_FRAMES;
}

void boundaries_merge_closures(GArray *path)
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

void boundaries_refine(const GArray *path, const Evidence *evidence, const Offsets *offsets)
{
    g_autofree float *moves = edges_locate(path, evidence);
    if (offsets)
        offsets_apply(offsets, path, moves);
    for (size_t index = path->len - 1; index-- > 0;) {
        Step *left = path_step(path, index);
        Step *right = left + 1;
        const float move = moves[index] + closure_shift_frames(left, right);
        left->end_frame = right->start_frame =
            (uint32_t)CLAMP((ptrdiff_t)left->end_frame + lroundf(move), (ptrdiff_t)index + 1,
                            (ptrdiff_t)right->end_frame - 1);
    }
}
