/* What generate and preview both start from: the lines, and a batch to run them. */
#pragma once

#include "batch/batch.h"
#include "batch/guard.h"
#include "cli/options.h"

typedef struct {
    const Options *options;
    Overrides *overrides; /* or NULL */
    Project *project;
    Batch *batch;
    Guard *guard;
} Workspace;

Workspace *workspace_open(const Options *options, GError **error);
void workspace_free(Workspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_free)
