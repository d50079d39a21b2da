/* A timeline as JSON, which both the json format and the preview page hold. */
#pragma once

#include "base/json.h"
#include "base/timeline.h"

/* An object with the json format's members from "duration" on. */
json_t *json_of_timeline(const Timeline *timeline);
