/* Frames of 10 ms, taken from a recording as if nothing lay around them. */
#pragma once

#include "audio/audio.h"

typedef struct {
    float *samples;
    size_t sample_count; /* may end before the last frame does */
    size_t frame_count;
} Excerpt;

Excerpt excerpt_of(const Audio *audio, size_t first_frame, size_t frame_count);

void excerpt_clear(Excerpt *excerpt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Excerpt, excerpt_clear)
