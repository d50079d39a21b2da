/* Finds files by the paths that Windows and macOS accept for them: with either slash, in any letter
 * case, and with accents composed or not. Each folder is listed at most once. */
#pragma once

#include <glib.h>

typedef struct FileFinder FileFinder;

FileFinder *file_finder_new(void);
void file_finder_free(FileFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileFinder, file_finder_free)

/* The path on disk of `written`, which is absolute or relative to `folder`; the caller's to g_free.
 * A recording's extension may be left out. When no one file matches, the result is the path as
 * written, with forward slashes, so that opening it reports the fault. */
char *file_finder_find(FileFinder *finder, const char *folder, const char *written);
