/* --watch. It polls, which works on every file system, WSL's view of Windows included, and costs
 * other runs no library. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Watch Watch;

Watch *watch_new(void);
void watch_free(Watch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

/* Notes how a file is now, whether it exists or not, unless it was noted before. In a folder, every
 * file that could be an input is watched. `path` may be NULL. */
void watch_add(Watch *watch, const char *path);

/* Watches the files of a folder that `matters` accepts, new ones too. */
typedef bool WatchFilter(const char *path);
void watch_add_folder(Watch *watch, const char *path, WatchFilter *matters, bool descends);

/* Takes a watched file's present state as known, because this run wrote it. */
void watch_excuse(Watch *watch, const char *path);

/* Returns when something has changed and has then been still for a moment. */
void watch_wait(const Watch *watch);
