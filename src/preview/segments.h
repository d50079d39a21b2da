/* A timeline in the form that the page shows and edits: an array with an object for each phoneme,
 * as web/lines.js defines a Segment. */
#pragma once

#include "base/json.h"
#include "base/timeline.h"

/* A sound that the game's two digits made several tokens of is one again. `timeline` may be NULL.
 */
json_t *segments_to_json(const Timeline *timeline, bool is_rated);

/* The names of the cues that follow the last phoneme. */
json_t *closing_cues_to_json(const Timeline *timeline);

/* The inverse of those two, for anything that a request may hold. `closing_cues` may be NULL. */
Timeline *segments_from_json(const json_t *segments, const json_t *closing_cues, GError **error);
