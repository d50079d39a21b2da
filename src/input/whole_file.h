/* Reads a file or a pipe into memory, up to a limit. Errors leave naming it to the caller. */
#pragma once

#include <glib.h>
#include <stdio.h>

GBytes *whole_file_read(const char *path, size_t max_bytes, GError **error);
GBytes *whole_stream_read(FILE *stream, size_t max_bytes, GError **error);
