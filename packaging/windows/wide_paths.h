/* Put before each source file of eSpeak NG and PocketSphinx, so that the paths which they open are
 * UTF-8 of any length, whatever the system's code page. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOMINMAX
#include <stdio.h>
#include <sys/stat.h>
#include <windows.h>

FILE *wide_fopen(const char *path, const char *mode);
int wide_stat(const char *path, struct stat *status);
HANDLE wide_create_file(const char *path, DWORD access, DWORD sharing,
                        SECURITY_ATTRIBUTES *security, DWORD creation, DWORD flags, HANDLE model);
HANDLE wide_find_first_file(const char *pattern, WIN32_FIND_DATAA *found);

#define fopen wide_fopen
#define stat(path, status) wide_stat(path, status)
#define CreateFileA wide_create_file
#define FindFirstFileA wide_find_first_file
