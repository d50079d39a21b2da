/* The one place where users' transcripts, sheets and dictionaries turn from bytes into text. */
#pragma once

#include <glib.h>
#include <stddef.h>

/* The file as composed UTF-8 with no byte-order mark; the caller's to g_free. `encoding` is that of
 * --encoding, or NULL. A file of over `max_bytes` is refused unread. Errors name the file. */
char *text_file_read(const char *path, const char *encoding, size_t max_bytes, GError **error);
