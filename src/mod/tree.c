#include "mod/tree.h"

#include "input/file_name.h"

#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>

bool path_has_suffix(const char *path, const char *suffix)
{
    size_t length = strlen(path);
    return length >= strlen(suffix) &&
           g_ascii_strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

bool path_is_game_file(const char *path)
{
    return path_has_suffix(path, ".lipsync") || path_has_suffix(path, ".sndshd") ||
           path_has_suffix(path, ".lang");
}

typedef struct Ancestor {
    const struct Ancestor *parent;
    GStatBuf status;
} Ancestor;

static bool is_loop(const Ancestor *folder)
{
    for (const Ancestor *above = folder->parent; above; above = above->parent)
        if (above->status.st_dev == folder->status.st_dev &&
            above->status.st_ino == folder->status.st_ino)
            return true;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the folders are */
static void list(const char *folder, const Ancestor *parent, const char *suffix, bool descends,
                 GPtrArray *paths)
{
    Ancestor self = {.parent = parent};
    if (g_stat(folder, &self.status) != 0 || is_loop(&self))
        return;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (*name == '.' || (!descends && !path_has_suffix(name, suffix)))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        bool is_folder =
            file_name_kind(name) == FILE_UNKNOWN && g_file_test(path, G_FILE_TEST_IS_DIR);
        if (is_folder && descends)
            list(path, &self, suffix, descends, paths);
        else if (!is_folder && path_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

/* The game sorts without regard to case. */
static int compare_paths(const void *first, const void *second)
{
    int order = g_ascii_strcasecmp(*(char *const *)first, *(char *const *)second);
    return order ? order : strcmp(*(char *const *)first, *(char *const *)second);
}

GPtrArray *tree_list(const char *folder, const char *suffix, bool descends)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    list(folder, NULL, suffix, descends, paths);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}
