/* What a line's file is called in a folder of exports. */
#pragma once

#include "project/entry.h"

/* NAME.EXTENSION for English and NAME.LANGUAGE.EXTENSION for the rest, as a path that stays below
 * the folder. A line that is named after its recording takes that file's own stem. The caller's to
 * g_free. */
char *export_name(const Entry *entry, const Line *line, const char *extension);
