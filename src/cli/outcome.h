/* Tells the user how the lines fared. */
#pragma once

#include "cli/terminal.h"
#include "cli/workspace.h"

/* Gives each result the warnings that it calls for, so that a report has them too. */
void outcome_add_warnings(const Workspace *workspace);

/* A line for each problem, and a summary that ends with the files in `written`, if any. */
ExitStatus outcome_tell(const Workspace *workspace, const GPtrArray *written);

/* For --check: each line and file that would change. */
GString *outcome_list_changes(const GPtrArray *results, const GPtrArray *paths);
