/* Fits phonemes that are already chosen between two fixed times. */
#pragma once

#include "align/evidence.h"
#include "base/timeline.h"

/* As engine_retime. The evidence begins at `first_cs`, and covers the segments. */
bool retime_segments(const Evidence *evidence, uint32_t first_cs, Segment *segments, size_t count,
                     GError **error);
