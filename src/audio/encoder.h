/* One channel of samples to the bytes of a sound file, through libsndfile. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { SOUND_FORM_WAV_16_BIT, SOUND_FORM_OGG_VORBIS, SOUND_FORM_FLAC } SoundForm;

typedef struct Encoder Encoder;

/* `comment` may be NULL. */
Encoder *encoder_new(uint32_t rate_hz, SoundForm form, const char *comment, GError **error);
void encoder_free(Encoder *encoder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Encoder, encoder_free)

/* `samples` are from -1 to 1; louder ones are clipped. */
void encoder_add(Encoder *encoder, const float *samples, size_t sample_count);

/* The same samples always give the same bytes. Ogg Vorbis is sealed: see ogg_seal.h. */
GBytes *encoder_finish(Encoder *encoder, GError **error);

/* All of the above in one step. */
GBytes *audio_encode(const float *samples, size_t sample_count, uint32_t rate_hz, SoundForm form,
                     GError **error);
