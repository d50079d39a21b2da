/* Reads files. A path may lead through an archive, as q4base/pak001.pk4/sound/a.ogg does. Errors
 * leave naming the file to the caller. */
#pragma once

#include "base/system.h"

/* Follows links. A file in an archive has its own size, and the archive's identity and time. */
FileStatus file_status(const char *path);

bool file_exists(const char *path);
bool file_is_regular(const char *path);
bool file_is_folder(const char *path);
bool file_is_broken_link(const char *path);
bool file_is_archived(const char *path);

/* Text that is the same for every path to one file, or NULL if there is none. The caller's to
 * g_free. */
char *file_identity(const char *path);

/* Whether both lead to one file or folder that exists. Either may be NULL. */
bool file_is_same(const char *first, const char *second);

/* Text that changes whenever the file does, and is empty if there is none. The caller's to g_free.
 */
char *file_version(const char *path);

/* A file or a pipe, whole. A NUL follows the bytes. A file of over `max_bytes` is refused unread.
 */
GBytes *file_read(const char *path, size_t max_bytes, GError **error);
GBytes *stream_read(FILE *stream, size_t max_bytes, GError **error);

/* As file_read, but a pipe or a device is refused unopened. */
GBytes *file_read_regular(const char *path, size_t max_bytes, GError **error);

/* Only for a loose file that nothing replaces meanwhile. */
GBytes *file_map(const char *path, GError **error);

/* XXH3_64bits of the bytes, of which few are in memory at a time. */
bool file_digest(const char *path, uint64_t *digest, GError **error);
