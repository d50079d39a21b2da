/* The shape that each sound asks for, before any thought of how the sequence looks in motion. */
#pragma once

#include "base/timeline.h"
#include "export/shape.h"

typedef struct {
    uint8_t shape;   /* a Shape that the rig has */
    uint16_t weight; /* how much a viewer minds another shape here */
} ShapeTarget;

/* Fills one target for each centisecond of the timeline, and rest from there to `count`. */
void shape_targets_fill(ShapeTarget *targets, size_t count, const Timeline *timeline,
                        const char *extended_shapes);
