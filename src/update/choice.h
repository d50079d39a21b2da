/* Lets the recording choose between a line's two texts. */
#pragma once

#include "run/runner.h"
#include "update/text.h"

/* Aligns the line to the likelier text; and if there is a rival that the recording says more
 * clearly, to that, swapping the two and setting `is_swapped`. NULL if the line fails. */
Timeline *choice_align(Runner *runner, Result *result, const Audio *audio, LineTexts *texts,
                       bool *is_swapped);

/* Warns if a sheet or a folder gives the line no text, and it goes by one from an earlier run. */
void choice_warn_if_remembered(Result *result, const Text *text);
