/* Moves a path's boundaries to where people who label speech would put them. */
#pragma once

#include "align/evidence.h"
#include "align/offsets.h"
#include "align/path.h"

/* Every step keeps at least one frame. `offsets` is NULL for a language that has none. */
void boundaries_refine(const GArray *path, const Evidence *evidence, const Offsets *offsets);
