#include "input/whole_file.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { FIRST_CAPACITY_BYTES = 4096 };

static GBytes *refuse_size(size_t max_bytes, GError **error)
{
    g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
    g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT, "it is larger than the limit of %s; split it",
                limit);
    return NULL;
}

static GBytes *report_errno(GError **error)
{
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "cannot read it: %s", g_strerror(errno));
    return NULL;
}

GBytes *whole_stream_read(FILE *stream, size_t max_bytes, GError **error)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    for (size_t capacity = 0; size == capacity;) {
        if (size > max_bytes)
            return refuse_size(max_bytes, error);
        capacity = MAX(capacity + capacity / 2, FIRST_CAPACITY_BYTES);
        if (capacity > max_bytes)
            capacity = max_bytes + 1;
        char *grown = g_try_realloc(bytes, capacity);
        if (!grown) {
            g_set_error_literal(error, FAULT_DOMAIN, FAULT_MEMORY, "not enough memory to read it");
            return NULL;
        }
        bytes = grown;
        size += fread(bytes + size, 1, capacity - size, stream);
    }
    return ferror(stream) ? report_errno(error) : g_bytes_new_take(g_steal_pointer(&bytes), size);
}

GBytes *whole_file_read(const char *path, size_t max_bytes, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) == 0 && (guint64)status.st_size > max_bytes)
        return refuse_size(max_bytes, error);
    FILE *stream = g_fopen(path, "rb");
    if (!stream)
        return report_errno(error);
    GBytes *bytes = whole_stream_read(stream, max_bytes, error);
    (void)fclose(stream);
    return bytes;
}
