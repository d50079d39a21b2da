/* A recording as text for the page, which web/sound.js turns back into samples. */
#pragma once

#include "audio/audio.h"

/* A FLAC file in base64, with the recording's peak at full scale. The caller's to g_free. */
char *sound_as_text(const Audio *audio, GError **error);
