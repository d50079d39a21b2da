/* What the editor has open: an input's lines and the files that hold their strings, read again
 * whenever they have changed. */
#pragma once

#include "update/look.h"

typedef struct {
    const ProjectOptions *project;
    const char *lipsync;    /* the file of declarations, or NULL */
    const char *dictionary; /* or NULL */
    RunnerOptions runner;   /* but for its overrides */
} DeskOptions;

typedef struct {
    DeskOptions options; /* once loaded, `lipsync` is NULL only for a mod's own files */
    char *default_lipsync;
    Overrides *overrides; /* or NULL */
    Project *project;     /* NULL after a failure, as are the next three */
    GPtrArray *results;   /* one for each line */
    Runner *runner;
    Store *store;
    Look look;                   /* the last one taken */
    GHashTable *source_versions; /* a path that the project was read from -> its file_version */
    GHashTable *store_versions;  /* likewise for the store */
} Desk;

/* Reads nothing yet. What the options point to must outlive the desk. */
Desk *desk_new(const DeskOptions *options);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

/* Reads everything anew, which also finds new recordings. */
bool desk_load(Desk *desk, GError **error);

/* Whether a file that it has read has changed since, transcripts aside. */
bool desk_has_changed(const Desk *desk);

typedef struct {
    size_t index; /* where the line last stood, which tells apart two of one name */
    const char *name;
    const char *language;
} LineKey;

/* Reads again what has changed. With a `key`, that includes its line's own transcript. */
bool desk_refresh(Desk *desk, const LineKey *key, GError **error);

#define DESK_LACKS_LINE "the input no longer has this line"

/* NULL if the input has no such line. */
Result *desk_find(const Desk *desk, const LineKey *key);

/* Valid until the desk's next call. */
Look *desk_look(Desk *desk, Result *result, LookDepth depth);

/* The same into another look, which leaves the desk's with the sound that it has. */
void desk_look_aside(const Desk *desk, Look *look, Result *result, LookDepth depth);
