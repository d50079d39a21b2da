#include "files/byte_reader.h"

#include "base/error.h"
#include "files/file.h"

#include <string.h>

enum { WINDOW_BYTES = 64 * 1024, MAX_SIGNATURE_BYTES = 32 };

static bool refuse(const char *cause, GError **error)
{
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "cannot read it: %s", cause);
    return false;
}

static bool open_file(ByteReader *reader, const char *path, GError **error)
{
    const FileStatus status = system_status(path);
    if (status.kind != NODE_FILE)
        return refuse(status.cause ? status.cause : "it is not a file", error);
    g_autoptr(GError) cause = NULL;
    reader->file = system_open_to_read(path, &cause);
    if (!reader->file)
        return refuse(cause->message, error);
    (void)setvbuf(reader->file, NULL, _IONBF, 0);
    reader->size = status.size;
    reader->window = reader->buffer = g_malloc(WINDOW_BYTES);
    return true;
}

bool byte_reader_open(ByteReader *reader, const char *path, GBytes *bytes, GError **error)
{
    *reader = (ByteReader){0};
    if (!bytes && !file_is_archived(path))
        return open_file(reader, path, error);
    reader->whole = bytes ? g_bytes_ref(bytes) : file_read(path, SIZE_MAX, error);
    if (!reader->whole)
        return false;
    reader->window = g_bytes_get_data(reader->whole, &reader->window_size);
    reader->size = (int64_t)reader->window_size;
    return true;
}

void byte_reader_close(ByteReader *reader)
{
    if (reader->file)
        (void)fclose(reader->file);
    g_free(reader->buffer);
    g_bytes_unref(reader->whole);
}

void byte_reader_skip(ByteReader *reader, int64_t count)
{
    reader->skipped += count;
    reader->size -= count;
    reader->window_offset -= count;
}

/* Whether the window now holds the byte at `offset`. */
static bool move_window(ByteReader *reader, int64_t offset)
{
    if (offset < 0 || offset >= reader->size)
        return false;
    if (offset >= reader->window_offset &&
        offset < reader->window_offset + (int64_t)reader->window_size)
        return true;
    if (fseeko(reader->file, reader->skipped + offset, SEEK_SET) != 0)
        return false;
    const size_t size = (size_t)MIN(reader->size - offset, WINDOW_BYTES);
    reader->window_offset = offset;
    reader->window_size = fread(reader->buffer, 1, size, reader->file);
    return reader->window_size > 0;
}

const void *byte_reader_peek(ByteReader *reader, int64_t offset, size_t *size)
{
    if (!move_window(reader, offset))
        return NULL;
    const size_t start = (size_t)(offset - reader->window_offset);
    *size = MIN(reader->window_size - start, (size_t)(reader->size - offset));
    return reader->window + start;
}

size_t byte_reader_read(ByteReader *reader, int64_t offset, void *bytes, size_t size)
{
    size_t copied = 0;
    size_t count = 0;
    for (const void *next;
         copied < size && (next = byte_reader_peek(reader, offset + (int64_t)copied, &count));) {
        count = MIN(size - copied, count);
        memcpy((uint8_t *)bytes + copied, next, count);
        copied += count;
    }
    return copied;
}

bool byte_reader_matches(ByteReader *reader, int64_t offset, const char *signature)
{
    char bytes[MAX_SIGNATURE_BYTES];
    const size_t size = strlen(signature);
    return size <= sizeof bytes && byte_reader_read(reader, offset, bytes, size) == size &&
           memcmp(bytes, signature, size) == 0;
}
