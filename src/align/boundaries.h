/* Moves a path's boundaries to where people who label speech would put them. */
#pragma once

#include "align/evidence.h"
#include "align/offsets.h"
#include "align/path.h"

/* Makes a short pause before a p or b part of it. */
void boundaries_merge_closures(GArray *path);

/* Every step keeps at least one frame. `offsets` is NULL for a language that has none. */
void boundaries_refine(const GArray *path, const Evidence *evidence, const Offsets *offsets);
