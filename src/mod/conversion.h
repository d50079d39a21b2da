/* A recording as a mod holds it: mono Ogg Vorbis at a rate that the game plays. The file itself
 * tells that we made it, and from what; docs/format.md has the form. */
#pragma once

#include "audio/audio.h"

/* Two hours come to less. */
enum { MAX_CONVERSION_BYTES = 256 << 20 };

/* `digest` is the source's audio_digest. A source that is in this form already is not encoded
 * again, and gets no comment. */
GBytes *conversion_make(const AudioSource *source, uint64_t digest, GError **error);

bool conversion_is_ours(GBytes *bytes);

/* Whether its comment names that digest. */
bool conversion_is_of(GBytes *bytes, uint64_t digest);
