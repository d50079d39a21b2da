/* Turns a timeline into drawn mouths that look right in motion. */
#pragma once

#include "base/timeline.h"
#include "export/options.h"

/* Unless the options choose another hold, no shape shows for less, but for rest at either end. */
enum { MIN_HOLD_CS = 6 };

typedef struct {
    const char *name; /* the rig's */
    uint32_t start_cs;
    uint32_t end_cs;
} ShapeCue;

typedef struct {
    const char *name; /* the rig's */
    uint32_t frame;   /* from 0 */
} ShapeKey;

/* An array of at least one ShapeCue, from 0 to the timeline's end with no gap; neighbours differ.
 * With a hold in frames among the options, the cues start on frames. */
GArray *animation_plan(const Timeline *timeline, const ExportOptions *options);

/* An array of ShapeKey at animation_rate_hz, each at least the hold after the one before it. The
 * first is at 0, and the last is rest, at the line's end or before it. */
GArray *animation_plan_frames(const Timeline *timeline, const ExportOptions *options);

double animation_rate_hz(const ExportOptions *options);

/* The name of the shape for rest. */
const char *animation_rest(const ExportOptions *options);
