/* What generate and preview both start from: the lines, and a runner for them. */
#pragma once

#include "cli/options.h"
#include "run/guard.h"
#include "run/runner.h"

typedef struct {
    const Options *options;
    Overrides *overrides; /* or NULL */
    Project *project;
    GPtrArray *results; /* of the chosen lines */
    GArray *deliveries; /* from deliveries_begin, or NULL */
    Runner *runner;
    Guard *guard;
} Workspace;

Workspace *workspace_open(const Options *options, GError **error);
void workspace_free(Workspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_free)
