/* Changes a line's text in the sheet that it came from. */
#pragma once

#include "input/line.h"

/* The bytes of `file`, which is the line's sheet, with `text` in the line's cell. Other rows, the
 * encoding and the line endings stay as they are. `encoding` is that of --encoding, or NULL. Fails
 * for a workbook, for letters that the encoding lacks, and when the row no longer holds the line's
 * transcript. */
GBytes *sheet_replace_text(GBytes *file, const Line *line, const char *text, const char *encoding,
                           GError **error);
