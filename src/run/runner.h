/* Runs a job over lines on several threads. It opens the engine when a line first needs it. */
#pragma once

#include "engine/engine.h"
#include "run/result.h"

typedef struct {
    const char *model_folder;   /* or NULL */
    const Overrides *overrides; /* or NULL */
    size_t thread_count;        /* 0 for one on each core */
    bool explains;              /* recognise what suspect English lines say */
    bool recognizes;            /* English with no transcript, rather than follow it by ear */
    bool keeps_timelines;       /* in each result, for a report */
    void (*show_progress)(size_t done, size_t total); /* or NULL */
} RunnerOptions;

typedef struct Runner Runner;

Runner *runner_new(const RunnerOptions *options);
void runner_free(Runner *runner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Runner, runner_free)

/* `index` is the line's place in the results. */
typedef struct {
    /* On any thread, and for lines that have failed too. */
    void (*work)(Runner *runner, size_t index, void *context);
    /* On the caller's thread; false ends the run. May be NULL. */
    bool (*collect)(size_t index, void *context, GError **error);
    bool keeps_order; /* else long recordings go first, so that the threads finish together */
    void *context;
} Job;

/* Fails if the model cannot be opened or `collect` fails. A line's own fault fails only it. */
bool runner_run(Runner *runner, const GPtrArray *results, const Job *job, GError **error);

const Overrides *runner_overrides(const Runner *runner);

/* The rest is for a job's `work`. */

/* NULL if the model cannot be opened, which then ends the run. */
const Engine *runner_engine(Runner *runner);

/* Aligns the line to `transcript`, or sets the result's fault. Either argument may be NULL. */
Timeline *runner_align(Runner *runner, Result *result, const Audio *audio, const char *transcript);

/* Gives the result the timeline's verdict and notes. */
void runner_record(Runner *runner, Result *result, const Timeline *timeline);

/* Frees the timeline, unless a report needs it. */
void runner_release(const Runner *runner, Result *result, Timeline *timeline);

/* Sets `heard` if the line is suspect and the options ask for it. */
void runner_explain(Runner *runner, Result *result);
