/* Samples to the bytes of a sound file, through libsndfile. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { SOUND_FORM_WAV_16_BIT, SOUND_FORM_OGG_VORBIS, SOUND_FORM_FLAC } SoundForm;

/* `samples` are one channel, from -1 to 1; louder ones are clipped. */
GBytes *audio_encode(const float *samples, size_t sample_count, uint32_t rate_hz, SoundForm form,
                     GError **error);
