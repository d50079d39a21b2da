/* Surveys a recording, and again with a hearing tuned to its actor if it has takes enough for that.
 */
#pragma once

#include "split/survey.h"
#include "split/wordings.h"

/* `hearing` is that of the recording at `path`, and may be changed. */
Survey *second_look_survey(const Engine *engine, const char *path, Hearing *hearing,
                           const Wordings *wordings, size_t thread_count);
