/* What a run makes of a line: all that the summary and the report tell of it. */
#pragma once

#include "audio/audio.h"
#include "base/timeline.h"
#include "project/entry.h"
#include "quake/track.h"

typedef enum { STATUS_GENERATED, STATUS_UNCHANGED, STATUS_KEPT, STATUS_FAILED } Status;

typedef struct {
    const Entry *entry;
    const Line *line;
    GError *fault;       /* why the line failed, or NULL */
    Status status;       /* read it through result_status */
    const char *change;  /* for --check, as in "would be generated"; NULL if nothing would */
    char *transcript;    /* the text that the line goes by, or NULL */
    Digest recording;    /* NO_DIGEST until result_digest */
    Digest original;     /* of the recording that --mod converted to the line's, or NO_DIGEST */
    GBytes *held;        /* the recording's file, or NULL */
    size_t thread_count; /* that may decode the recording, or 0 for one */
    Verdict verdict;
    bool is_aligned;
    bool is_by_older_model;
    char *heard;         /* the words that were recognised, or NULL */
    Timeline *timeline;  /* kept only for a report */
    GPtrArray *notes;    /* of char *, for the report */
    GPtrArray *warnings; /* likewise, and for standard error */
} Result;

/* An array that owns a blank Result for each line of each Entry, in their order. */
GPtrArray *results_new(const GPtrArray *entries);

/* Makes it blank again, but for its digests. */
void result_reset(Result *result);

/* STATUS_FAILED for any result with a fault. */
Status result_status(const Result *result);

const char *status_name(Status status);

/* A remark that the result has already is not added again. */
void result_note(Result *result, const char *format, ...) G_GNUC_PRINTF(2, 3);
void result_warn(Result *result, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Between these, a short recording that is yet to be hashed stays in memory. That saves opening it
 * twice, which is slow on Windows, and what is decoded is what was hashed. */
void result_hold_recording(Result *result);
void result_drop_recording(Result *result);

/* These read the line's recording. Each gives the result a fault when it fails, and does nothing
 * for a result that has one. */
bool result_digest(Result *result);
bool result_probe(Result *result, AudioInfo *info);
Audio *result_decode(Result *result);
