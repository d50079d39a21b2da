/* Keeps an export, a report or a preview from taking the place of a file that is something else. */
#pragma once

#include "batch/project.h"

typedef struct Guard Guard;

/* `other_inputs` ends with NULL. The project and those paths must outlive the guard. */
Guard *guard_new(const Project *project, const char *const *other_inputs);
void guard_free(Guard *guard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guard, guard_free)

/* Whether `contents`, or a file that begins so, may be written to `path`. An input is never
 * replaced. Another file is if it begins like `contents`, or if the user named it and it has
 * `extension`, which is NULL for a name that the program chose. */
bool guard_allows(Guard *guard, const char *path, const char *extension, const char *contents,
                  GError **error);
