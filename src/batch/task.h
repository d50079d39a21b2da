/* A line, and what a run makes of it. */
#pragma once

#include "base/timeline.h"
#include "input/line.h"
#include "quake/track.h"
#include "text/overrides.h"

typedef enum { STATUS_GENERATED, STATUS_UNCHANGED, STATUS_KEPT, STATUS_FAILED } Status;

typedef struct Entry Entry;

typedef struct {
    Line *line; /* its `fault` says why the task failed */
    const Entry *entry;
    Status status;     /* read it through task_status */
    Standing standing; /* of the string that the output held */
    Digest recording;  /* NO_DIGEST until it is read */
    Digest inputs;
    TrackStamp old_stamp; /* of that string */
    Verdict verdict;
    char *visemes; /* NULL unless the line was aligned for a declaration */
    bool is_aligned;
    char *heard;         /* the words that PocketSphinx heard, or NULL */
    Timeline *timeline;  /* kept only for a report */
    GPtrArray *notes;    /* of char *, for the report */
    GPtrArray *warnings; /* likewise, and for standard error */
    GString *product;    /* an export or a part of the preview, until it is delivered */
} Task;

/* The lines that share a name, and so a declaration. */
struct Entry {
    char *name;  /* UTF-8, safe for the game */
    char *key;   /* from name_key */
    char *token; /* the name as a file is to hold it */
    GPtrArray *tasks;
    char *reference;   /* "#str_700001", or NULL */
    char *destination; /* in a mod, the file for its declaration; else NULL */
    char *description; /* in a mod, the English text, or NULL */
    bool is_described_by_shader;
    const Declaration *declaration; /* as the output holds it during an update, or NULL */
};

/* Takes the line. */
Task *task_new(Line *line, const Entry *entry);
void task_free(Task *task);

bool task_has_failed(const Task *task);

/* STATUS_FAILED for any task with a fault. */
Status task_status(const Task *task);

/* Whether the line's new string takes the place of a person's, which becomes a comment. */
bool task_replaces_edit(const Task *task);

/* Of the task's `recording` and language, with a transcript that may be NULL. */
Digest task_digest_inputs(const Task *task, const char *transcript, const Overrides *overrides);

const char *status_name(Status status);

void task_add_note(Task *task, const char *format, ...) G_GNUC_PRINTF(2, 3);
void task_add_warning(Task *task, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The task whose transcript describes the entry: the English one, else the first. NULL if no line
 * has a transcript. */
Task *entry_lead(const Entry *entry);

bool entry_has_result(const Entry *entry);
