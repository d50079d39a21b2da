/* The rules that tie a mod's files together. */
#pragma once

#include "lint/linter.h"

/* Shaders, declarations and recordings: voice_rules.c. */
void lint_voices(const Linter *linter);

/* References and language files: subtitle_rules.c. */
void lint_subtitles(const Linter *linter);

/* Files that the game does not find, or that take the base game's away: place_rules.c. */
void lint_places(const Linter *linter);

/* The lipsync_ keys of .def and .map files: key_rules.c. Counts the files that it reads. */
bool lint_keys(const Linter *linter, size_t *file_count, GError **error);
