/* The new contents of files, and how they are written while other runs wait. */
#pragma once

#include "files/output.h"
#include "quake/patch.h"
#include "update/store.h"

typedef struct {
    char *path;        /* empty for declarations that are printed */
    GPtrArray *pieces; /* of GBytes */
} Revision;

/* An empty array of Revision. */
GArray *revisions_new(void);

/* Adds the patched file, to be written at `path`, unless the patch changes nothing. */
void revisions_add(GArray *revisions, const char *path, Patch *patch);

/* A patch for each of some files, begun when it is first asked for. */
typedef struct Patches Patches;
Patches *patches_new(void);
void patches_free(Patches *patches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patches, patches_free)
Patch *patches_for(Patches *patches, const GameFile *file);

/* Adds each, to be written where the store may write its file. */
void revisions_add_all(GArray *revisions, const Patches *patches, const Store *store);

/* `path` is the revision's, or that of a stream. */
bool revision_write(const Revision *revision, const char *path, GError **error);

/* Fails, and creates nothing, if it is plain that one of them cannot be written. */
bool revisions_check(const GArray *revisions, GError **error);

/* Waits until no other run is writing in their folders. */
OutputLock *revisions_lock(const GArray *revisions);
