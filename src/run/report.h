/* --report: what happened to each line, as JSON. */
#pragma once

#include "run/result.h"

/* Whether a file that starts so is a report, even after a tool has laid it out again. */
bool report_recognises(const char *head);

/* `path` may be NULL for standard output. */
bool report_write(const GPtrArray *results, const char *path, GError **error);
