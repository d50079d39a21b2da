/* Has eSpeak NG read words together, so that they keep their liaison, and tells them apart again.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sets `sounds[i]` to the IPA of `texts[i]`, without spaces; each is the caller's to g_free, on
 * failure too. */
bool clause_sounds(const char *voice, char *const *texts, size_t count, char **sounds,
                   GError **error);
