#include "audio/byte_reader.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { WINDOW_BYTES = 32 * 1024, MAX_SIGNATURE_BYTES = 32 };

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
    reader->window_size =
        fread(reader->buffer, 1, (size_t)MIN(reader->size, WINDOW_BYTES), reader->file);
    return !ferror(reader->file) || refuse(g_strerror(errno), error);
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

size_t byte_reader_read(const ByteReader *reader, int64_t offset, void *bytes, size_t size)
{
    if (offset < 0 || offset >= reader->size)
        return 0;
    size = MIN(size, (size_t)(reader->size - offset));
    if ((size_t)offset + size <= reader->window_size) {
        memcpy(bytes, reader->window + offset, size);
        return size;
    }
    return fseeko(reader->file, offset, SEEK_SET) == 0 ? fread(bytes, 1, size, reader->file) : 0;
}

bool byte_reader_matches(const ByteReader *reader, int64_t offset, const char *signature)
{
    char bytes[MAX_SIGNATURE_BYTES];
    const size_t size = strlen(signature);
    return size <= sizeof bytes && byte_reader_read(reader, offset, bytes, size) == size &&
           memcmp(bytes, signature, size) == 0;
}
