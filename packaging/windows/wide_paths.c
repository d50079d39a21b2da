#undef _FILE_OFFSET_BITS /* for the struct stat that those libraries know */
#include "wide_paths.h"

#include "base/system.h"

#include <errno.h>

wchar_t *system_wide_path(const char *path);

FILE *wide_fopen(const char *path, const char *mode)
{
    g_autofree wchar_t *wide_path = system_wide_path(path);
    g_autofree wchar_t *wide_mode = g_utf8_to_utf16(mode, -1, NULL, NULL, NULL);
    return _wfopen(wide_path, wide_mode);
}

int wide_stat(const char *path, struct stat *status)
{
    const FileStatus found = system_status(path);
    *status = (struct stat){.st_mode = found.kind == NODE_FOLDER ? S_IFDIR : S_IFREG,
                            .st_size = (off_t)found.size};
    errno = found.cause ? ENOENT : 0;
    return found.cause ? -1 : 0;
}

HANDLE wide_create_file(const char *path, DWORD access, DWORD sharing,
                        SECURITY_ATTRIBUTES *security, DWORD creation, DWORD flags, HANDLE model)
{
    g_autofree wchar_t *wide_path = system_wide_path(path);
    return CreateFileW(wide_path, access, sharing, security, creation, flags, model);
}

/* The names in eSpeak NG's data are ASCII, so FindNextFileA serves for the rest. */
HANDLE wide_find_first_file(const char *pattern, WIN32_FIND_DATAA *found)
{
    g_autofree wchar_t *wide_pattern = system_wide_path(pattern);
    WIN32_FIND_DATAW first = {0};
    HANDLE listing = FindFirstFileW(wide_pattern, &first);
    *found = (WIN32_FIND_DATAA){.dwFileAttributes = first.dwFileAttributes};
    WideCharToMultiByte(CP_UTF8, 0, first.cFileName, -1, found->cFileName, MAX_PATH - 1, NULL,
                        NULL);
    return listing;
}
