/* --strings: gives declarations #str_ references, and writes the language files behind them. */
#pragma once

#include "batch/project.h"
#include "batch/revision.h"

/* `path` is as in strings/gate.lang, which stands for each strings/LANGUAGE_gate.lang. */

/* Gives a reference to each entry that has a subtitle. It is the first of: its declaration's, its
 * row's, the one that it had in an earlier run, and a free one that its name picks. */
bool subtitles_number(const Project *project, const GPtrArray *declaration_files, const char *path,
                      GError **error);

bool subtitles_write(const Project *project, const char *path, Revisions *revisions,
                     GError **error);
