/* Turns blocks of any rate and channel count into an Audio. */
#pragma once

#include "audio/audio.h"

typedef struct Converter Converter;

/* A recording's length, or 0 with an error when its rate or length is out of bounds. */
uint32_t checked_length_cs(uint64_t frame_count, uint32_t rate_hz, GError **error);

/* The samples at AUDIO_RATE_HZ that so many frames become. */
size_t converted_count(uint64_t frame_count, uint32_t rate_hz);

/* `expected_frames` may be 0, for unknown. */
Converter *converter_new(uint32_t rate_hz, uint32_t channel_count, uint64_t expected_frames,
                         GError **error);
void converter_free(Converter *converter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Converter, converter_free)

bool converter_add(Converter *converter, const float *interleaved, size_t frame_count,
                   GError **error);
Audio *converter_finish(Converter *converter, GError **error);
