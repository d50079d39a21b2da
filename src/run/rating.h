/* Judges a string by listening: how well its phonemes are heard where it has them. */
#pragma once

#include "align/hearing.h"
#include "base/timeline.h"

/* Most strings for another take of the same words rate below this, though they are not suspect. */
#define SAME_TAKE_CONFIDENCE 0.75F

/* Sets the timeline's `confidence` and `suspect`, and each word's `confidence`. Boundaries may be
 * 40 ms off at no cost, and rest at the end plays no part. */
void rating_rate(Timeline *timeline, const Hearing *hearing);

/* Whether two timelines have much the same phonemes in much the same places. */
bool rating_agrees(const Timeline *timeline, const Timeline *reference);
