/* What the mouth does, as opposed to what is heard: the step before any rig. */
#pragma once

#include "base/timeline.h"
#include "export/sound.h"

typedef struct {
    Sound sound;
    uint8_t intensity; /* as a Segment's */
    bool is_gap;       /* a pause within the line that is too short to close the mouth for */
    uint32_t start_cs;
    uint32_t end_cs;
} Gesture;

/* An array of Gesture over the whole timeline, none of them empty. A diphthong is followed by its
 * second vowel, and an h has become the vowel that it leads into. */
GArray *gestures_find(const Timeline *timeline);

/* Where a segment's second vowel starts; its end if it is no diphthong. */
uint32_t glide_start_cs(const Segment *segment);
