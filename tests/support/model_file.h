/* The files of the installed acoustic model. */
#pragma once

#include <glib.h>

/* `name` may be "", for the folder. The caller's to g_free. */
char *model_file_path(const char *name);

GBytes *model_file_read(const char *name);
