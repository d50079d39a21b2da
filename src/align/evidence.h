/* All that is heard in a recording, frame by frame, before any word is looked for. */
#pragma once

#include "align/network.h"

typedef struct {
    size_t frame_count;
    Matrix power;   /* POWER_ROWS */
    Matrix voicing; /* one row: how clear the clearest pitch is */
    NetworkOutput heard;
} Evidence;

/* A long recording is heard in stretches of a few seconds, each adapted to its own speaker. */
bool evidence_gather(Evidence *evidence, const FrontEnd *front_end, const Audio *audio,
                     Warping warping, GError **error);

/* Takes any loud sound that has a pitch for the voice. */
void evidence_expect_cries(const Evidence *evidence);

void evidence_clear(Evidence *evidence);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Evidence, evidence_clear)
