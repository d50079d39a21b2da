#include "files/file.h"

#include "files/archive.h"
#include "files/byte_reader.h"
#include "files/path.h"
#include "files/size_limit.h"

#include <errno.h>
#include <string.h>
#include <xxhash.h>

enum { FIRST_CAPACITY_BYTES = 4096 };

/* The archive that `path` leads through, or NULL. Sets `*name` to the rest of the path. */
static char *find_archive(const char *path, const char **name)
{
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        if (!path_has_suffix_at(path, (size_t)(slash - path), ARCHIVE_SUFFIX))
            continue;
        g_autofree char *start = g_strndup(path, (size_t)(slash - path));
        if (system_status(start).kind == NODE_FILE) {
            *name = slash + 1;
            return g_steal_pointer(&start);
        }
    }
    return NULL;
}

static FileStatus find_status(const char *path, FileStatus (*ask)(const char *))
{
    const char *name = NULL;
    g_autofree char *archive_path = find_archive(path, &name);
    g_autoptr(Archive) archive = archive_path ? archive_open_shared(archive_path, NULL) : NULL;
    const ArchiveEntry *entry = archive ? archive_find(archive, name) : NULL;
    FileStatus status = ask(entry ? archive_path : path);
    if (entry)
        status.size = (int64_t)MIN(entry->size, INT64_MAX);
    return status;
}

FileStatus file_status(const char *path)
{
    return find_status(path, system_status);
}

bool file_exists(const char *path)
{
    return !file_status(path).cause;
}

bool file_is_regular(const char *path)
{
    return file_status(path).kind == NODE_FILE;
}

bool file_is_folder(const char *path)
{
    return system_status(path).kind == NODE_FOLDER;
}

bool file_is_broken_link(const char *path)
{
    g_autofree char *target = system_follow_links(path);
    return strcmp(target, path) != 0 && !file_exists(path);
}

bool file_is_archived(const char *path)
{
    const char *name = NULL;
    g_autofree char *archive_path = find_archive(path, &name);
    return archive_path != NULL;
}

char *file_identity(const char *path)
{
    const FileStatus status = find_status(path, system_full_status);
    return status.cause ? NULL
                        : g_strdup_printf("%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT,
                                          status.identity[0], status.identity[1]);
}

bool file_is_same(const char *first, const char *second)
{
    g_autofree char *identity = first && second ? file_identity(first) : NULL;
    g_autofree char *other = identity ? file_identity(second) : NULL;
    return other && g_str_equal(identity, other);
}

char *file_version(const char *path)
{
    const FileStatus status = find_status(path, system_full_status);
    return status.cause
               ? g_strdup("")
               : g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                                 status.identity[1], status.size, status.changed_ns);
}

static GBytes *refuse(const char *cause, GError **error)
{
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "cannot read it: %s", cause);
    return NULL;
}

static GBytes *read_to_end(FILE *stream, size_t expected_bytes, size_t max_bytes, GError **error)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    for (size_t capacity = 0; size == capacity;) {
        if (!check_size(size, max_bytes, error))
            return NULL;
        capacity = capacity ? capacity + capacity / 2 + FIRST_CAPACITY_BYTES : expected_bytes + 1;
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
    if (ferror(stream))
        return refuse(g_strerror(errno), error);
    bytes[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&bytes), size);
}

GBytes *stream_read(FILE *stream, size_t max_bytes, GError **error)
{
    return read_to_end(stream, FIRST_CAPACITY_BYTES, max_bytes, error);
}

static GBytes *read_path(const char *path, size_t max_bytes, bool takes_pipes, GError **error)
{
    const char *name = NULL;
    g_autofree char *archive_path = find_archive(path, &name);
    if (archive_path) {
        g_autoptr(Archive) archive = archive_open_shared(archive_path, error);
        return archive ? archive_read(archive, name, max_bytes, error) : NULL;
    }
    const FileStatus status = system_status(path);
    if (status.kind == NODE_STREAM && !takes_pipes)
        return refuse("it is not a file", error);
    const size_t size = status.kind == NODE_FILE ? (size_t)status.size : 0;
    if (!check_size(size, max_bytes, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    FILE *stream = system_open_to_read(path, &cause);
    if (!stream)
        return refuse(cause->message, error);
    (void)setvbuf(stream, NULL, _IONBF, 0);
    GBytes *bytes = read_to_end(stream, size, max_bytes, error);
    (void)fclose(stream);
    return bytes;
}

GBytes *file_read(const char *path, size_t max_bytes, GError **error)
{
    return read_path(path, max_bytes, true, error);
}

GBytes *file_read_regular(const char *path, size_t max_bytes, GError **error)
{
    return read_path(path, max_bytes, false, error);
}

GBytes *file_map(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GBytes *bytes = system_map(path, &cause);
    return bytes ? bytes : refuse(cause->message, error);
}

bool file_digest(const char *path, uint64_t *digest, GError **error)
{
    g_auto(ByteReader) reader = {0};
    if (!byte_reader_open(&reader, path, NULL, error))
        return false;
    XXH3_state_t *state = XXH3_createState();
    XXH3_64bits_reset(state);
    int64_t offset = 0;
    size_t size = 0;
    for (const void *bytes; (bytes = byte_reader_peek(&reader, offset, &size));
         offset += (int64_t)size)
        XXH3_64bits_update(state, bytes, size);
    *digest = XXH3_64bits_digest(state);
    XXH3_freeState(state);
    if (offset < reader.size)
        refuse("it ends before its stated size", error);
    return offset >= reader.size;
}
