/* The one way through an update. What is stored is read; each line gets a plan, and from that a
 * result; then the declarations, subtitles and shaders are written together. */
#pragma once

#include "update/step.h"

typedef struct {
    const Project *project;
    Outputs outputs;
    Policy policy;
    bool is_dry;                /* --check: loads no model and writes nothing */
    const Amendment *amendment; /* or NULL */
} UpdateRequest;

/* Fills in `results`, which are from results_new for any of the project's entries. Adds the paths
 * that were written, or would be, to `changed`, as char *. Printed declarations go to the stream
 * that `outputs.declarations` names, or with NULL to standard output. */
bool update_run(const UpdateRequest *request, Runner *runner, const GPtrArray *results,
                GPtrArray *changed, GError **error);
