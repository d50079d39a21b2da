/* The new contents of files, and their writing in turn with any other run. */
#pragma once

#include "files/output.h"
#include "quake/patch.h"

typedef struct {
    char *path; /* empty for declarations that are printed */
    GBytes *bytes;
} Revision;

/* An empty array of Revision. */
GArray *revisions_new(void);

/* Adds the patched file, to be written at `path`, unless the patch leaves `source` as it is. */
void revisions_add(GArray *revisions, const char *path, const GameFile *source, Patch *patch);

/* Fails, and creates nothing, if it is plain that one of them cannot be written. */
bool revisions_check(const GArray *revisions, GError **error);

/* Waits until no other run is writing in their folders. */
OutputLock *revisions_lock(const GArray *revisions);
