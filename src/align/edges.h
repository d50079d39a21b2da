/* Finds the moment at which each sound of a path changes into the next. */
#pragma once

#include "align/evidence.h"
#include "align/path.h"

/* For each step but the last, how many frames later it really ends: at most 8 either way. The
 * caller's to g_free. */
float *edges_locate(const GArray *path, const Evidence *evidence);
