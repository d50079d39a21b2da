/* Shares the takes of one wording out among the script's rows that have it. */
#pragma once

#include "split/found_takes.h"
#include "split/wordings.h"

/* `wordings` gives each of `row_count` rows the index of its wording, or NO_WORDING. `takes` is an
 * array of FoundTake in the order of recording. For each row, the result has an array of its
 * sure takes, as FoundTake pointers in order. */
GPtrArray *casting_share(const int *wordings, size_t row_count, const GArray *takes);
