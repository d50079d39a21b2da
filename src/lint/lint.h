/* Tells whether the game would play a file or a mod. */
#pragma once

#include "lint/findings.h"
#include "mod/mod.h"

typedef struct {
    GArray *findings;
    size_t file_count;     /* of those that were read, without the base game's */
    const GPtrArray *only; /* of glob patterns for lines' names; NULL or empty for all */
    bool has_match;        /* whether any name matched them */
} Lint;

/* A .sndshd or .lang file by its name, and any other as declarations. */
void lint_bytes(GArray *findings, const char *path, GBytes *bytes);

/* Only what the mod adds to the base game, or changes in it. */
bool lint_mod(Lint *lint, const Mod *mod, GError **error);

/* The place's root is a file, a mod, an archive, or a folder of declarations. */
bool lint_path(Lint *lint, const ModPlace *place, GError **error);
