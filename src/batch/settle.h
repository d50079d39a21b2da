/* Decides what becomes of a line's string, and aligns the line if it must. */
#pragma once

#include "batch/batch.h"

typedef struct {
    bool is_mod;
    bool is_dry;         /* aligns nothing: a task that needs it is only marked as generated */
    bool forces;         /* --force */
    bool replaces_edits; /* --replace-edits */
} Policy;

/* A job's work, with a Policy as its context. The task is compared with its entry's declaration.
 * It may be settled again when that changes, and is aligned once at most. */
void settle(Batch *batch, Task *task, void *policy);

/* Writes an entry's settled tasks into its declaration, or as a new one. */
void settle_write(Patch *patch, const Entry *entry, const Policy *policy,
                  const Overrides *overrides);
