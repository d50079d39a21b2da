/* How far a path's fit says that the recording holds the script's words. */
#pragma once

#include "align/path.h"
#include "base/script.h"

#define SUSPECT_CONFIDENCE 0.5F
/* Below this the words are of no use, and the mouth follows the audio instead. */
#define HOPELESS_CONFIDENCE 0.2F

/* Both are 0 to 1. The path is the search's own, with its strays not yet spelled out. */
float confidence_of_line(const GArray *path, const Script *script);
float confidence_of_word(const Step *steps, size_t step_count, bool foreign);
