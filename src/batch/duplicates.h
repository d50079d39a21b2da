/* Finds new declarations whose names another file of the same mod has already. */
#pragma once

#include "batch/project.h"

/* Warns each such entry's first task. Does nothing unless `path`, the file that the entries go
 * into, is below a folder named lipsync. Call it while an update is open. */
void duplicates_warn(const Project *project, const char *path);
