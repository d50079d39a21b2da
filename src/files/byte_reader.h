/* Random access to a file's bytes: on disk, in an archive or in memory. */
#pragma once

#include "base/system.h"

typedef struct {
    int64_t size;
    int64_t skipped;       /* bytes of the file before offset 0 */
    FILE *file;            /* NULL when `window` holds everything */
    const uint8_t *window; /* the bytes last read, since decoders make many small reads */
    int64_t window_offset;
    size_t window_size;
    uint8_t *buffer; /* behind `window`, for a file */
    GBytes *whole;   /* behind `window` otherwise */
} ByteReader;

/* Reads `bytes`, or `path` if that is NULL. The reader is to be closed even after a failure. */
bool byte_reader_open(ByteReader *reader, const char *path, GBytes *bytes, GError **error);
void byte_reader_close(ByteReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ByteReader, byte_reader_close)

/* Makes the file start that much later. `count` is at most its size. */
void byte_reader_skip(ByteReader *reader, int64_t count);

/* Some of the bytes from `offset` on, which last until the next call; NULL at the end. */
const void *byte_reader_peek(ByteReader *reader, int64_t offset, size_t *size);

/* The number of bytes copied, which is less than `size` at the end of the file. */
size_t byte_reader_read(ByteReader *reader, int64_t offset, void *bytes, size_t size);

bool byte_reader_matches(ByteReader *reader, int64_t offset, const char *signature);
