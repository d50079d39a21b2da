/* The rules for what one file holds. */
#pragma once

#include "lint/linter.h"

/* `played` maps a name_key to the declaration or shader that the game takes. */
void lint_declarations(const Linter *linter, const DeclarationFile *file, GHashTable *played);
void lint_shaders(const Linter *linter, const ShaderFile *file, GHashTable *played);

/* What the reader found wrong. `original` is the base game's file that this replaces, or NULL. */
void lint_flaws(const Linter *linter, const GameFile *file, const GameFile *original);
