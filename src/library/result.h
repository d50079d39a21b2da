/* The public forms of a timeline and of an error. */
#pragma once

#include "base/timeline.h"
#include "lipsmith.h"

/* Takes `timeline` over. */
LipsmithTimeline *publish_timeline(Timeline *timeline);

/* Does nothing if either is NULL. */
void publish_error(const GError *fault, LipsmithError *error);
