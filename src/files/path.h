/* Paths as text. They have forward slashes on every system. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define ARCHIVE_SUFFIX ".pk4"

/* In any letter case. The second looks at the first `length` bytes only. */
bool path_has_suffix(const char *path, const char *suffix);
bool path_has_suffix_at(const char *path, size_t length, const char *suffix);

/* A .lipsync, .sndshd or .lang file. */
bool path_is_game_file(const char *path);

/* A .pk4 file. */
bool path_is_archive(const char *path);

/* The caller's to g_free. Either part may be empty. */
char *path_join(const char *folder, const char *name);

/* What follows the last slash. */
const char *path_name(const char *path);

/* What follows `folder` and a slash at the start of `path`, in any letter case; else NULL. */
const char *path_below(const char *path, const char *folder);

/* As g_ascii_tolower, whose calls would take a tenth of the time to open the game. */
static inline unsigned char path_fold(char letter)
{
    return (unsigned char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* The order in which the game loads files: those of a folder by name, whatever the letter case, and
 * then its subfolders. */
int path_compare(const char *first, const char *second);

/* Puts an array of char * in that order. */
void paths_sort(GPtrArray *paths);
