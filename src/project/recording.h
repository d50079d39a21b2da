/* The only readers of a line's recording. Errors leave naming it to the caller. */
#pragma once

#include "audio/audio.h"
#include "input/line.h"
#include "quake/stamp.h"

AudioSource recording_source(const Line *line);

bool recording_probe(const Line *line, AudioInfo *info, GError **error);
Audio *recording_decode(const Line *line, GError **error);
bool recording_digest(const Line *line, Digest *digest, GError **error);
