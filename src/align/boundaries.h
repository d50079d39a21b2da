/* Moves a path's boundaries to where people who label speech would put them. */
#pragma once

#include "align/evidence.h"
#include "align/path.h"

/* Each moves by at most 100 ms, and every step keeps at least one frame. A short pause before a p
 * or b becomes part of it. */
void boundaries_refine(GArray *path, const Evidence *evidence, bool foreign);
