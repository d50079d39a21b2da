#include "files/path.h"

#include <string.h>

bool path_has_suffix(const char *path, const char *suffix)
{
    const size_t length = strlen(path);
    return length >= strlen(suffix) &&
           g_ascii_strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

bool path_is_game_file(const char *path)
{
    return path_has_suffix(path, ".lipsync") || path_has_suffix(path, ".sndshd") ||
           path_has_suffix(path, ".lang");
}

bool path_is_archive(const char *path)
{
    return path_has_suffix(path, ".pk4");
}

char *path_join(const char *folder, const char *name)
{
    return g_build_path("/", folder, name, NULL);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_below(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    if (length == 0)
        return path;
    return g_ascii_strncasecmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1
                                                                                 : NULL;
}

/* A name ends before any longer one that starts like it. */
static int rank_of(char letter)
{
    return letter == '/' ? 0 : path_fold(letter);
}

int path_compare(const char *first, const char *second)
{
    size_t at = 0;
    while (first[at] && path_fold(first[at]) == path_fold(second[at]))
        at++;
    if (!first[at] && !second[at])
        return strcmp(first, second);
    const int depth = (strchr(first + at, '/') != NULL) - (strchr(second + at, '/') != NULL);
    return depth ? depth : rank_of(first[at]) - rank_of(second[at]);
}

static int compare_paths(const void *first, const void *second)
{
    return path_compare(*(char *const *)first, *(char *const *)second);
}

void paths_sort(GPtrArray *paths)
{
    g_ptr_array_sort(paths, compare_paths);
}
