/* Lists the files of a folder. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In any letter case. */
bool path_has_suffix(const char *path, const char *suffix);

/* A .lipsync, .sndshd or .lang file. */
bool path_is_game_file(const char *path);

/* The sorted paths of the files in `folder` whose names end in `suffix`, in any letter case. Hidden
 * files are left out, a missing folder is empty, and link loops are entered once. */
GPtrArray *tree_list(const char *folder, const char *suffix, bool descends);
