/* The rules that one file can break by itself, beyond its reader's flaws. */
#pragma once

#include "lint/findings.h"
#include "quake/declarations.h"
#include "quake/shaders.h"

/* `played` maps each name_key to the one of that name that the game plays. */
void lint_declarations(GArray *findings, const DeclarationFile *file, GHashTable *played);
void lint_shaders(GArray *findings, const ShaderFile *file, GHashTable *played);
