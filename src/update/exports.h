/* Writes each line in the format of another tool. */
#pragma once

#include "export/format.h"
#include "run/guard.h"
#include "run/runner.h"
#include "update/policy.h"

typedef struct {
    const Project *project;
    const ExportFormat *format;
    ExportOptions options;
    const char *path;    /* a file for one line or a folder; NULL for standard output */
    const char *lipsync; /* the file whose strings are exported as they stand, or NULL */
    Guard *guard;
    Policy policy;
    bool is_dry;
} ExportRequest;

/* As update_run. */
bool exports_write(const ExportRequest *request, Runner *runner, const GPtrArray *results,
                   GPtrArray *changed, GError **error);
