/* Writes the preview page of a project's lines. */
#pragma once

#include "files/output.h"
#include "run/runner.h"
#include "update/store.h"

/* Unless the store's declarations are printed, they give the strings, and the engine only judges
 * them. */
bool review_write(Runner *runner, const GPtrArray *results, const Store *store,
                  const char *input_path, Output *output, GError **error);
