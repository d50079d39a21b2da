/* Where a line's sound is. Errors leave naming it to the caller. */
#pragma once

#include "audio/audio.h"
#include "input/line.h"

AudioSource recording_source(const Line *line);

bool recording_probe(const Line *line, AudioInfo *info, GError **error);
