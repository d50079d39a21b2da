/* Reads a zip archive, such as a .pk4 or an .xlsx, from any number of threads. As in the game,
 * names ignore letter case and \ is /. Errors leave naming the archive or the entry to the caller.
 */
#pragma once

#include "base/system.h"

enum { MAX_ENTRY_BYTES = 256 << 20 };

typedef struct Archive Archive;

typedef struct {
    const char *name; /* UTF-8 with forward slashes, and none at the end */
    bool is_folder;
    uint64_t size; /* unpacked, as the archive states it */
    uint64_t index;
} ArchiveEntry;

Archive *archive_open(const char *path, GError **error);
Archive *archive_from_bytes(GBytes *bytes, GError **error);

/* The same, but an archive is opened once and stays open, until its file changes. */
Archive *archive_open_shared(const char *path, GError **error);

void archive_unref(Archive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_unref)

/* An array of ArchiveEntry, without those whose names are absolute or climb out with "..". */
const GArray *archive_entries(const Archive *archive);

/* Empty if it has none. */
const char *archive_comment(const Archive *archive);

/* The last file of that name, or NULL. */
const ArchiveEntry *archive_find(const Archive *archive, const char *name);

/* A NUL follows the bytes. An entry of over `max_bytes` or MAX_ENTRY_BYTES is refused unread. */
GBytes *archive_read(Archive *archive, const char *name, size_t max_bytes, GError **error);
