/* Divides recordings into complete readings of a script's lines, false starts, and talk. */
#pragma once

#include "split/survey.h"

typedef struct {
    guint wording;
    guint recording;
    Span cut;     /* with its margins */
    bool is_sure; /* else it is only worth listening to */
} FoundTake;

/* An array of FoundTake, in the order of recording. `surveys` has a Survey for each recording. */
GArray *found_takes_choose(const GPtrArray *surveys, const GPtrArray *transcriptions);
