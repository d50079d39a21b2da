/* Takes distinct repeats, as of a delay effect or a far wall, out of a few seconds of sound. */
#pragma once

#include "features/excerpt.h"
#include "simd/kernels.h"

/* `frame_power` is the excerpt's POWER_FRAME row. The samples without their echo, the caller's to
 * g_free; NULL if they have none. */
float *echo_cancel(const Kernels *kernels, const Excerpt *excerpt, const float *frame_power);
