/* Where the game would fail on a viseme string, and what it would play instead. */
#pragma once

#include "base/json.h"

/* Adds "faults", each with its time and lint's message, and "played", which is null for a sound
 * string. `visemes` may be NULL. */
void faults_describe(json_t *line, const char *visemes);
