/* A timeline as JSON, which both the json format and the preview page hold. */
#pragma once

#include "base/timeline.h"

/* The members of an object, from "duration" on, with no braces around them. */
void append_json_timeline(GString *file, const Timeline *timeline);
