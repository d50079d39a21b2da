/* --report: what happened to each line, as JSON. */
#pragma once

#include "batch/project.h"

#define REPORT_HEAD "{\"lines\": ["

/* `path` may be NULL for standard output. */
bool report_write(const Project *project, const char *path, GError **error);
