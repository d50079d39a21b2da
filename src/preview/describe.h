/* A line as the page takes it. web/lines.js defines the members. */
#pragma once

#include "base/json.h"
#include "update/look.h"

/* What the list shows. */
json_t *describe_summary(const Look *look);

/* That and the rest, but for the sound. It needs LOOK_AT_ALL. */
json_t *describe_line(const Look *look);
