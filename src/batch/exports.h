/* Writes each line in the format of another tool. */
#pragma once

#include "batch/batch.h"
#include "batch/guard.h"
#include "batch/revision.h"
#include "export/format.h"

typedef struct {
    const ExportFormat *format;
    ExportOptions options;
    const char *path; /* a file for one line or a folder; NULL for standard output */
    Guard *guard;
    Revisions *revisions;
} ExportRequest;

/* A folder gets NAME.EXTENSION for English and NAME.LANGUAGE.EXTENSION for the rest. */
bool exports_write(Batch *batch, const Project *project, const ExportRequest *request,
                   GError **error);
