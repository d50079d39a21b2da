/* Which phonemes each 10 ms of a recording sounds like, with no words to go by. */
#pragma once

#include "network/frame.h"

#include <glib.h>

typedef struct {
    size_t frame_count; /* the recording's length in centiseconds */
    Frame *frames;
    float *power; /* each frame's mean square */
} Hearing;

/* With nothing yet in its frames. */
Hearing *hearing_new(size_t frame_count, GError **error);

void hearing_free(Hearing *hearing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hearing, hearing_free)
