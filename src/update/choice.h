/* Lets the recording choose between a line's two texts. */
#pragma once

#include "quake/track.h"
#include "run/runner.h"
#include "update/text.h"

/* Aligns the line to the likelier text; and if there is a rival that the recording says more
 * clearly, to that, swapping the two and setting `is_swapped`. A choice between the same two that
 * the line's stamp holds is not made again. NULL if the line fails. */
Timeline *choice_align(Runner *runner, const Store *store, Result *result, const Audio *audio,
                       LineTexts *texts, bool *is_swapped);

/* What `stamp` would have for `speech`, if it was made from this text and the result's recording.
 */
Digest choice_digest(const TrackStamp *stamp, const Result *result, const Text *text,
                     const Runner *runner);

/* Warns if a sheet or a folder gives the line no text, and it goes by one from an earlier run. */
void choice_warn_if_remembered(Result *result, const Text *text);
