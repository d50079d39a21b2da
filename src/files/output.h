/* Writes files so that a run that fails or is killed leaves the old one whole. A file keeps its
 * permissions, a symbolic link is written through, and missing folders are made. */
#pragma once

#include "base/system.h"

typedef struct {
    char *path;
    char *target;         /* with links followed */
    char *temporary_path; /* beside the target; NULL for a device or a pipe */
    FILE *stream;
} Output;

/* Whether `path` is a device or a pipe, which has no old contents. */
bool output_is_stream(const char *path);

/* Fails, and creates nothing, if it is plain that `path` cannot be written. */
bool output_check(const char *path, GError **error);

/* `path` may be NULL for standard output. */
Output *output_open(const char *path, GError **error);
bool output_append(Output *output, const char *bytes, size_t size, GError **error);
bool output_commit(Output *output, GError **error);

/* Leaves the old file unless the output was committed. */
void output_free(Output *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)

/* All of the above in one step. Signals wait until a file is done. */
bool output_write(const char *path, const char *bytes, size_t size, GError **error);
bool output_write_pieces(const char *path, GBytes *const *pieces, size_t count, GError **error);

/* Waits until no other run or thread is changing a file in the folder of any of `paths`. */
typedef struct OutputLock OutputLock;
OutputLock *output_lock(const GPtrArray *paths);
OutputLock *output_lock_one(const char *path);
void output_unlock(OutputLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutputLock, output_unlock)
