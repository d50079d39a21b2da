/* Hears a long recording an utterance at a time, so that each has its own voice and level. */
#pragma once

#include "line/engine.h"

typedef struct {
    void (*show)(size_t done, size_t total); /* in seconds; may be NULL */
    size_t done_cs;
    size_t total_cs;
} Progress;

Hearing *listen_to(const Engine *engine, const Audio *audio, size_t thread_count,
                   Progress *progress, GError **error);
