/* The lines of a CSV or TSV sheet. */
#pragma once

#include "input/input.h"

/* `text` is from text_file.h. `path` places the recordings and names the sheet in messages. The
 * result is as input_find_lines's. */
GPtrArray *sheet_find_lines(const char *text, const char *path, const char *default_language,
                            GError **error);
