#include "align/boundaries.h"

#include "align/edges.h"

#include <math.h>

/* Viewers notice lips that fail to close before any other error, so p, b and m are widened. */
static const float CLOSURE_MARGIN_FRAMES = 0.3F;
/* The lips are also closed unheard: in the pause before a b or after an m, and while the tongue
 * holds the sound before, as in "hot pot". */
static const float OVERLAP_MARGIN_FRAMES = 1.6F;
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
