/* Times for what a timeline places by segment: its words and its cues. */
#pragma once

#include "base/timeline.h"

/* When a segment starts; one past the last segment is the timeline's end. */
static inline uint32_t timeline_boundary_cs(const Timeline *timeline, size_t segment)
{
    return segment < timeline->segment_count ? timeline->segments[segment].start_cs
                                             : timeline_length_cs(timeline);
}
