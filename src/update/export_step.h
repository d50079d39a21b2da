/* One line's way into its export: what the file there is, whether to align, and the write. */
#pragma once

#include "update/exports.h"
#include "update/ledger.h"
#include "update/text.h"

typedef struct {
    const ExportRequest *request;
    const Store *store;
    Ledger *ledger; /* NULL for a stream */
    Digest options; /* of the format and its options */
} ExportContext;

typedef struct {
    Result *result;
    char *name; /* in the ledger; NULL for a stream */
    char *path; /* NULL for standard output */
    Standing standing;
    Action action;
    Digest present;    /* of the file when it was planned; NO_DIGEST for none */
    TrackStamp stamp;  /* for the new contents */
    GString *contents; /* NULL unless the line was aligned */
} ExportStep;

/* On any thread. */
void export_step_take(ExportStep *step, Runner *runner, const ExportContext *context);

/* On one thread at a time. Adds the path to `changed` if it was written, or would be. */
bool export_step_write(ExportStep *step, const ExportContext *context, GPtrArray *changed,
                       GError **error);

void export_step_clear(ExportStep *step);
