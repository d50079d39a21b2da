/* Which recordings Quake 4 plays. */
#pragma once

#include "audio/audio.h"

/* Why the game cannot play a file of this name and kind, and what to do; or NULL. The caller's to
 * g_free. */
char *playable_find_fault(const char *path, const AudioInfo *info);

/* The same for what is only reported of the game, and so may be no fault. */
const char *playable_find_doubt(const AudioInfo *info);
