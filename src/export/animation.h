/* Turns a timeline into drawn mouths that look right in motion. */
#pragma once

#include "base/timeline.h"
#include "export/shape.h"

/* No shape shows for less, but for rest at either end. Over one frame at 24 frames a second. */
enum { MIN_HOLD_CS = 6 };

/* An array of at least one ShapeCue, from 0 to the timeline's end with no gap; neighbours differ.
 * `extended_shapes` is ExportOptions'. */
GArray *animation_plan(const Timeline *timeline, const char *extended_shapes);
