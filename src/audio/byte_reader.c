#include "audio/byte_reader.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { WINDOW_BYTES = 64 * 1024, MAX_SIGNATURE_BYTES = 32 };

static bool refuse(const char *cause, GError **error)
{
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "cannot read the recording: %s", cause);
    return false;
}

static bool open_file(ByteReader *reader, const char *path, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return refuse(g_strerror(errno), error);
    if (!S_ISREG(status.st_mode))
        return refuse("it is not a file", error);
    reader->file = g_fopen(path, "rb");
    if (!reader->file)
        return refuse(g_strerror(errno), error);
    (void)setvbuf(reader->file, NULL, _IONBF, 0);
    reader->size = status.st_size;
    reader->window = reader->buffer = g_malloc(WINDOW_BYTES);
    return true;
}

bool byte_reader_open(ByteReader *reader, const AudioSource *source, GError **error)
{
    *reader = (ByteReader){0};
    if (!source->bytes)
        return open_file(reader, source->path, error);
    reader->window = g_bytes_get_data(source->bytes, &reader->window_size);
    reader->size = (int64_t)reader->window_size;
    return true;
}

void byte_reader_close(ByteReader *reader)
{
    if (reader->file)
        (void)fclose(reader->file);
    g_free(reader->buffer);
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
    if (offset >= reader->window_offset &&
        offset < reader->window_offset + (int64_t)reader->window_size)
        return true;
    if (offset < 0 || offset >= reader->size ||
        fseeko(reader->file, reader->skipped + offset, SEEK_SET) != 0)
        return false;
    const size_t size = (size_t)MIN(reader->size - offset, WINDOW_BYTES);
    reader->window_offset = offset;
    reader->window_size = fread(reader->buffer, 1, size, reader->file);
    return reader->window_size > 0;
}

size_t byte_reader_read(ByteReader *reader, int64_t offset, void *bytes, size_t size)
{
    size_t copied = 0;
    while (copied < size && move_window(reader, offset + (int64_t)copied)) {
        const size_t start = (size_t)(offset - reader->window_offset) + copied;
        const size_t count = MIN(size - copied, reader->window_size - start);
        memcpy((uint8_t *)bytes + copied, reader->window + start, count);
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
