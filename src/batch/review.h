/* Writes the preview page of a project's lines. */
#pragma once

#include "batch/batch.h"
#include "batch/project.h"
#include "files/output.h"

/* With `shows_file`, each entry's declaration gives the strings, and the engine only judges them.
 */
bool review_write(Batch *batch, const Project *project, bool shows_file, const char *title,
                  Output *output, GError **error);
