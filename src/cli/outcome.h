/* Tells the user how the lines fared. */
#pragma once

#include "cli/options.h"
#include "cli/terminal.h"

/* Gives each task the warnings that its result calls for, so that a report has them too. */
void outcome_add_warnings(const Project *project, const Options *options);

/* A line for each problem, and a summary that ends with the files in `written`, if any. */
ExitStatus outcome_tell(const Project *project, const Options *options, const GPtrArray *written);

/* For --check: each line and file that would change. */
GString *outcome_list_changes(const Project *project, const GPtrArray *paths);
