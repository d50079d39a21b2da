/* How strongly the mouth moves for each segment. */
#pragma once

#include "base/timeline.h"

/* From each segment's RMS energy, against the loudest spoken one within 30 seconds. */
void intensity_assign(Timeline *timeline, const float *frame_power);
