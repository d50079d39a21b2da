/* Opens the part of a recording that a source names, without decoding the rest each time. */
#pragma once

#include "audio/sound_file.h"

/* As sound_file_open. The format's frame count is the part's. */
SoundFile *part_open(const AudioSource *source, SoundFormat *format, GError **error);
