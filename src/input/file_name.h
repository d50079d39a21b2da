/* What a file's name says about it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Recordings come in order of preference, for when one line has several. */
typedef enum {
    FILE_WAV,
    FILE_LOSSLESS,
    FILE_LOSSY,
    FILE_UNKNOWN,
    FILE_NEEDS_CONVERTING, /* sound that libsndfile cannot decode */
    FILE_TIMED_TEXT,       /* subtitles or labels */
    FILE_TEXT,             /* a sheet or a transcript, or a document that was meant as one */
} FileKind;

FileKind file_name_kind(const char *path);

/* Also for sound that needs converting. */
bool file_kind_is_sound(FileKind kind);

/* The path without its last component's extension; the caller's to g_free. */
char *file_name_stem(const char *path);

/* The name of the line that a recording holds, as UTF-8; the caller's to g_free. */
char *file_name_line(const char *path);
