/* What the takes found so far say of any other reading: how well it must fit, and where it should
 * lie. */
#pragma once

#include "split/survey.h"

typedef struct Standards Standards;

/* `transcriptions` holds Transcription pointers, in the order in which their lines are written. */
Standards *standards_new(const GPtrArray *transcriptions);
void standards_free(Standards *standards);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Standards, standards_free)

/* Forgets the earlier takes. `divisions` has an array of Match pointers for each of the surveys.
 * Both the surveys and the matches must outlive the standards. */
void standards_learn(Standards *standards, const GPtrArray *surveys, const GPtrArray *divisions);

/* The rest are in the units of a gain. */

/* What the pace and the place of a complete reading add to its gain, or take from it. */
float standards_support(const Standards *standards, const Survey *survey, const Match *match);

/* What it costs that a reading fits worse than its line's best take. */
float standards_shortfall(const Standards *standards, const Survey *survey, const Match *match);

/* Whether the line's best take is another reading, and lies close by. */
bool standards_has_take_nearby(const Standards *standards, const Survey *survey,
                               const Match *match);
