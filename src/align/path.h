/* The sounds of a recording in order, as the searches find them. */
#pragma once

#include "base/phoneme.h"

#include <glib.h>
#include <stdint.h>

typedef enum {
    STEP_WORD,  /* a phoneme of a word */
    STEP_PAUSE, /* rest between words */
    STEP_STRAY, /* sound that the transcript lacks */
} StepKind;

/* A path is a GArray of these. Each lasts a frame or more, and starts where the last one ended. */
typedef struct {
    StepKind kind;
    Phoneme phoneme;
    uint32_t word; /* its own, or the one that comes next */
    uint32_t start_frame;
    uint32_t end_frame;
} Step;

static inline GArray *path_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Step));
}

static inline Step *path_step(const GArray *path, size_t index)
{
    return &g_array_index(path, Step, index);
}

static inline uint32_t step_frames(const Step *step)
{
    return step->end_frame - step->start_frame;
}

/* How many steps from `first` on belong to one word. */
static inline size_t path_word_length(const GArray *path, size_t first)
{
    size_t end = first;
    while (end < path->len && path_step(path, end)->kind == STEP_WORD &&
           path_step(path, end)->word == path_step(path, first)->word)
        end++;
    return end - first;
}

/* Turns around the steps from `first` on; a search finds them last first. */
static inline void path_reverse_from(const GArray *path, size_t first)
{
    for (size_t end = path->len; first + 1 < end; first++, end--) {
        const Step step = *path_step(path, first);
        *path_step(path, first) = *path_step(path, end - 1);
        *path_step(path, end - 1) = step;
    }
}
