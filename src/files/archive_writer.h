/* Writes a zip archive that the game can read, with the same bytes for the same files. */
#pragma once

#include "files/output.h"

/* The game knows no Zip64, and reads offsets as signed numbers. */
enum { MAX_ARCHIVE_ENTRIES = 65534, MAX_ARCHIVE_BYTES = INT32_MAX };

typedef struct {
    const char *name;
    const char *path; /* where its bytes are */
    bool is_stored;   /* compressing it again would gain nothing */
} ArchiveMember;

/* `members` is an array of ArchiveMember, not empty. Each folder gets an entry before its first
 * file. `output` is a file, not a stream, and the caller commits it. */
bool archive_write(Output *output, const GArray *members, const char *comment, GError **error);
