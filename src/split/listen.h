/* Hears a long recording an utterance at a time, so that each has its own voice and level. */
#pragma once

#include "engine/engine.h"

typedef struct {
    void (*show)(size_t done, size_t total); /* in seconds; may be NULL */
    size_t done_cs;
    size_t total_cs;
} Progress;

typedef struct {
    uint32_t length_cs;
    bool has_parts; /* it can be decoded a part at a time */
} Extent;

/* Errors leave naming the recording to the caller. */
bool listen_measure(const char *path, Extent *extent, GError **error);
Hearing *listen_to(const Engine *engine, const char *path, Extent extent, size_t thread_count,
                   Progress *progress, GError **error);
