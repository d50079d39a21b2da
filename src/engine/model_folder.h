/* Where PocketSphinx's US English model is. */
#pragma once

#include <glib.h>

#define ACOUSTIC_MODEL_NAME "en-us"
#define DICTIONARY_NAME "cmudict-en-us.dict"

/* The folder that holds those two: `given`, else $LIPSMITH_MODEL, else the first that PocketSphinx
 * installed. A folder just above or below it does as well. The caller's to g_free. */
char *model_folder_find(const char *given, GError **error);
