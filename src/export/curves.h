/* Smooth weights for a rig's shapes, with neighbouring sounds blended as a speaker blends them. */
#pragma once

#include "base/timeline.h"
#include "export/rig.h"

enum { DEFAULT_CURVE_RATE_HZ = 60 };

typedef struct {
    double rate_hz;
    size_t frame_count; /* at least 2: from time 0 to the first frame at or after the line's end */
    size_t shape_count;
    float weights[]; /* 0 to 1; a row of shape_count for each frame, the last of them at rest */
} Curves;

/* The caller's to g_free. A rate of 0 is the default. Fails only if there would be too many
 * weights. */
Curves *curves_make(const Timeline *timeline, const Rig *rig, double rate_hz, GError **error);
