/* An open recording to a file of one channel. */
#pragma once

#include "audio/sound_file.h"

GBytes *transcode(SoundFile *file, const SoundFormat *format, const Rendering *rendering,
                  GError **error);
