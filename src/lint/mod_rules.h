/* The rules that tie a mod's declarations, shaders, subtitles and recordings together. */
#pragma once

#include "lint/findings.h"
#include "mod/mod.h"

void lint_voices(GArray *findings, const Mod *mod);
