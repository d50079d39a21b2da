/* The one place where users' transcripts, sheets and dictionaries turn from bytes into text. */
#pragma once

#include <glib.h>
#include <stddef.h>

/* The file as composed UTF-8 with no byte-order mark, and with \n for every line ending; the
 * caller's to g_free. `encoding` is that of --encoding, or NULL, and applies only to a file that is
 * not Unicode. A file of over `max_bytes` is refused unread. Errors name the file. */
char *text_file_read(const char *path, const char *encoding, size_t max_bytes, GError **error);

/* The same for text that is in memory, such as an argument. Errors name no file. */
char *text_from_bytes(const char *bytes, size_t size, const char *encoding, GError **error);

/* The encoding in which those two read the bytes: that of a byte-order mark, else UTF-8 if they
 * are that, else `option`. Nothing is guessed. */
const char *text_encoding_of(const char *bytes, size_t size, const char *option);

/* UTF-8 text without the spaces around it, no-break ones too; the caller's to g_free. */
char *text_trimmed(const char *text, size_t size);

/* A file's name as composed UTF-8, in any locale; the caller's to g_free. A byte that is not UTF-8
 * is written as in "xe9", so that different files keep different names. */
char *text_from_file_name(const char *name);
