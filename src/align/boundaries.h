/* Moves a path's boundaries to where people who label speech would put them. */
#pragma once

#include "align/evidence.h"
#include "align/path.h"

/* Each moves by at most 80 ms, and every step keeps at least one frame. */
void boundaries_refine(const GArray *path, const Evidence *evidence, bool foreign);
