/* A place in a recording, as a sheet's cell gives it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Of a recording whose parts are lines. A line itself has the lower limit of base/limits.h. */
enum { MAX_SESSION_HOURS = 8 };

/* Reads 75.5, 1:15.5 or 0:01:15,500. A number with no colon counts in units of `unit_ms`. */
bool clock_time_parse(const char *text, uint32_t unit_ms, uint32_t *time_ms, GError **error);
