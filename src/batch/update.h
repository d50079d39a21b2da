/* Brings the declarations of a project up to date, in one file or in a mod's many. */
#pragma once

#include "batch/project.h"
#include "batch/revision.h"
#include "batch/settle.h"

typedef struct Update Update;

/* Reads the files, and points each entry at its declaration for as long as the update lives.
 * `path` is the file for all entries; NULL means each entry's own destination. With `is_fresh` no
 * file is read or written, and update_print gives the result. */
Update *update_open(const Project *project, const char *path, bool is_fresh, GError **error);
void update_free(Update *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Update, update_free)

/* Every DeclarationFile that was read. */
GPtrArray *update_files(const Update *update);

/* Settles every task. Fails before it aligns any if a file is to change and cannot be written. */
bool update_run(Update *update, Batch *batch, const Policy *policy, GError **error);

bool update_write(Update *update, Revisions *revisions, GError **error);
GBytes *update_print(const Update *update);
