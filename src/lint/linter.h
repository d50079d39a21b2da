/* What every rule is given. */
#pragma once

#include "lint/findings.h"
#include "lint/inherited.h"

typedef struct {
    GArray *findings;
    const GPtrArray *only;      /* of glob patterns for lines' names; NULL or empty for all */
    bool *has_match;            /* set when a name matches `only` */
    const Mod *mod;             /* NULL for a file by itself */
    const Inherited *inherited; /* NULL unless there is a base game */
} Linter;

bool linter_wants_all(const Linter *linter);
bool linter_wants(const Linter *linter, const Token *name);

/* Whether the mod adds or changes a declaration or shader, or one value in it. */
bool linter_is_new_block(const Linter *linter, const GameFile *file, const Block *block);
bool linter_is_new_value(const Linter *linter, const Declaration *declaration, const Token *value);

/* " unless the base game has it", if nobody can tell; else "". */
const char *linter_proviso(const Linter *linter);
