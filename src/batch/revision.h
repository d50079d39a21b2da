/* Reads, changes and writes one of the game's files, in turn with any other run. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    bool is_dry;        /* writes nothing */
    GPtrArray *changed; /* the paths that were written or would be, as char * */
} Revisions;

/* The file's new bytes for its present ones; NULL on an error. */
typedef GBytes *(*Reviser)(const char *path, GBytes *present, void *context, GError **error);

/* A file that would stay the same is not touched. */
bool revise(Revisions *revisions, const char *path, Reviser reviser, void *context, GError **error);
