/* The drawing that each sound asks for, before any thought of how the sequence looks in motion. */
#pragma once

#include "base/timeline.h"
#include "export/drawings.h"

typedef struct {
    uint8_t drawing;
    uint16_t importance; /* how much a viewer minds another drawing here */
} ShapeTarget;

/* One for each centisecond of the timeline; the caller's to g_free. */
ShapeTarget *shape_targets_find(const Timeline *timeline, const Drawings *drawings);
