/* Which of a mod's files the game reads. The rest, such as scripts and studio recordings, stay out
 * of its archive. */
#pragma once

#include "mod/mod.h"

typedef struct {
    GPtrArray *found;    /* owns the FoundFile of the two below */
    GPtrArray *packed;   /* in the order of path_compare */
    GPtrArray *left_out; /* but for the mod's archives, whose contents count */
} Contents;

/* Fails if a folder cannot be read. */
Contents *contents_choose(const Mod *mod, GError **error);
void contents_free(Contents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contents, contents_free)
