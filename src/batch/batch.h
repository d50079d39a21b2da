/* Runs tasks through the engine, which it opens when the first line needs aligning. */
#pragma once

#include "batch/task.h"
#include "line/engine.h"

typedef struct {
    const char *model_folder;                         /* or NULL */
    const Overrides *overrides;                       /* or NULL */
    size_t thread_count;                              /* 0 for one on each core */
    bool explains;                                    /* recognise what suspect English lines say */
    bool keeps_timelines;                             /* in each task, for a report */
    void (*show_progress)(size_t done, size_t total); /* or NULL */
} BatchOptions;

typedef struct Batch Batch;

Batch *batch_new(const BatchOptions *options);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

typedef struct {
    /* On any thread, and for tasks that have failed too. */
    void (*work)(Batch *batch, Task *task, void *context);
    /* On the caller's thread; false ends the run. May be NULL. */
    bool (*deliver)(Task *task, void *context, GError **error);
    bool keeps_order; /* else long recordings go first, so that the threads finish together */
    void *context;
} Job;

/* Fails if the model cannot be opened or a delivery fails. A line's own fault fails only it. */
bool batch_run(Batch *batch, const GPtrArray *tasks, const Job *job, GError **error);

const Overrides *batch_overrides(const Batch *batch);

/* For a job's `work`: sets the task's verdict and notes, or its fault. `audio` may be NULL. Give
 * the result back with batch_release. */
Timeline *batch_align(Batch *batch, Task *task, const Audio *audio);
void batch_release(const Batch *batch, Task *task, Timeline *timeline);

/* Sets `heard` if the task is suspect and the options ask for it. */
void batch_explain(Batch *batch, Task *task);
