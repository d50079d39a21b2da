/* Finds each line of a script in long recordings. */
#pragma once

#include "engine/engine.h"
#include "split/take_sheet.h"

typedef struct {
    const GPtrArray *recordings; /* of paths, in the order in which they were made */
    size_t thread_count;
    void (*show_progress)(size_t done, size_t total); /* in seconds of sound; may be NULL */
} SplitJob;

/* Gives each row of the sheet its take, or a fault. Fails for a recording that cannot be read. */
bool split_run(const Engine *engine, const SplitJob *job, TakeSheet *sheet, GError **error);
