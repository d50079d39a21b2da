/* What the mouth does, as opposed to what is heard: the step before any set of mouth shapes. */
#pragma once

#include "base/timeline.h"

/* An array of Segment over the whole timeline, none of them empty. A diphthong has become its two
 * vowels, and an h the vowel that it leads into. */
GArray *gestures_find(const Timeline *timeline);
