/* Mixes channels into one, block by block, so that none cancels another. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Mixer Mixer;

Mixer *mixer_new(uint32_t channel_count);
void mixer_free(Mixer *mixer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mixer, mixer_free)

/* Samples that are not finite count as 0. */
void mixer_mix(Mixer *mixer, const float *interleaved, size_t frame_count, float *mono);
