/* Finds files as the game does: in a mod's folder and then in each folder beneath it, and in each
 * of those first among the loose files and then in the archives, the last by name first. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct SearchPath SearchPath;

typedef struct FoundFile {
    char *name;  /* as the game knows it, such as lipsync/convoy.lipsync */
    char *path;  /* for file_read */
    guint rank;  /* of its folder or archive; the game prefers the lower */
    bool is_own; /* it is the mod's, and not the base game's */
    bool is_archived;
    bool is_unlisted; /* in a subfolder with no entry in any archive, so no listing finds it */
    struct FoundFile *replaced; /* the next file of this name, or NULL */
} FoundFile;

/* `mod` is a folder, which need not exist, or one archive. `bases` are paths of the same, highest
 * first. If the mod is one of them, only its loose files are its own. The archive at `ignored`,
 * which may be NULL, is left out. An error names the archive at fault. */
SearchPath *search_path_open(const char *mod, const GPtrArray *bases, const char *ignored,
                             GError **error);
void search_path_free(SearchPath *search_path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SearchPath, search_path_free)

/* The FoundFile of each name at any depth below `folder`, in the order of path_compare. `folder` is
 * at the top, such as "sound", or is "" for all. A folder of the mod that cannot be read adds a
 * message to `warnings`, which may be NULL. */
GPtrArray *search_path_list(const SearchPath *search_path, const char *folder, GPtrArray *warnings);

/* The loose file of the mod at which `name` is or would be, with each part that exists spelt as on
 * the disk. This is the only place to write. The caller's to g_free. */
char *search_path_writable(SearchPath *search_path, const char *name);
