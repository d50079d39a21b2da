/* Keeps an export, a report or a preview from taking the place of a file that is something else. */
#pragma once

#include "project/project.h"

typedef struct Guard Guard;

/* Any of `other_inputs` may be NULL. The project and those paths must outlive the guard. With
 * `forces` only inputs and the game's files are guarded. */
Guard *guard_new(const Project *project, const char *const *other_inputs, size_t count,
                 bool forces);
void guard_free(Guard *guard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guard, guard_free)

/* Fails for an input, and for the name of one of the game's files. Not safe from threads. */
bool guard_check_path(Guard *guard, const char *path, GError **error);

/* For a file at `path` that is there and not empty. */
bool guard_check_kind(const Guard *guard, const char *path, bool is_own_kind, GError **error);

/* Whether a file, of which only the start may be given, is of an output's kind. */
typedef bool Recogniser(const char *head);

/* Both checks. `path` may be NULL for standard output. */
bool guard_allows(Guard *guard, const char *path, Recogniser *recognises, GError **error);
