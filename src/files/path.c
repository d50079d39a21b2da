#include "files/path.h"

#include <string.h>

bool path_has_suffix_at(const char *path, size_t length, const char *suffix)
{
    const size_t suffix_length = strlen(suffix);
    return length >= suffix_length &&
           g_ascii_strncasecmp(path + length - suffix_length, suffix, suffix_length) == 0;
}

bool path_has_suffix(const char *path, const char *suffix)
{
    return path_has_suffix_at(path, strlen(path), suffix);
}

bool path_is_game_file(const char *path)
{
    return path_has_suffix(path, ".lipsync") || path_has_suffix(path, ".sndshd") ||
           path_has_suffix(path, ".lang");
}

bool path_is_archive(const char *path)
{
    return path_has_suffix(path, ARCHIVE_SUFFIX);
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
