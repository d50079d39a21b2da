/* Loudness over time, a value for each centisecond. */
#pragma once

#include <stddef.h>

/* Turns mean squares into decibels. */
void levels_from_power(float *values, size_t count);

/* For each frame, about the highest level within `reach_cs` of it. The caller's to g_free. */
float *levels_peaks(const float *levels_db, size_t count, size_t reach_cs);

/* Likewise the level of the quietest tenth of a second, which is that of the background. */
float *levels_floors(const float *levels_db, size_t count, size_t reach_cs);
