/* Tells whether the game would play a file or a mod. */
#pragma once

#include "lint/findings.h"

/* A .sndshd or .lang file by its name, and any other as declarations. */
void lint_bytes(GArray *findings, const char *path, GBytes *bytes);

/* A file, a mod, or a folder of declarations. Counts the files that it reads. */
bool lint_path(GArray *findings, const char *path, size_t *file_count, GError **error);
