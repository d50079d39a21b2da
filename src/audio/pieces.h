/* Decodes a long recording on several threads. */
#pragma once

#include "audio/sound_file.h"

/* Whether pieces_decode is the way for a source of this format. That does not depend on the number
 * of threads, so neither do the samples. */
bool pieces_suit(const AudioSource *source, const SoundFormat *format);

/* NULL if any piece cannot be decoded. */
Audio *pieces_decode(const AudioSource *source, const SoundFormat *format, size_t thread_count);
