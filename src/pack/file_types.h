/* The kinds of file that Quake 4 or openQ4 reads from an archive. Each function takes a file's name
 * in the game. */
#pragma once

#include <stdbool.h>

/* For any file but a recording. */
bool file_type_is_known(const char *name);
bool file_type_is_recording(const char *name);

/* What the game itself writes into a mod's folder. */
bool file_type_is_players(const char *name);

/* Whether it may name files of any kind with #include. */
bool file_type_may_include(const char *name);

bool file_type_is_compressed(const char *name);
