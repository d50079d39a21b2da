/* The public forms of a timeline and of an error. */
#pragma once

#include "base/timeline.h"
#include "lipsmith.h"

enum { MS_PER_CS = 10 };

/* Takes `timeline` over. */
LipsmithTimeline *publish_timeline(Timeline *timeline);

/* What publish_timeline was given. */
const Timeline *published_timeline(const LipsmithTimeline *timeline);

/* Does nothing if either is NULL. */
void publish_error(const GError *fault, LipsmithError *error);
