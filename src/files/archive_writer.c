#include "files/archive_writer.h"

#include "base/error.h"
#include "files/byte_reader.h"
#include "files/file.h"
#include "files/libzip.h"

#include <string.h>

/* Noon on 1 January 2020: of two recordings, the game is reported to play the newer, so this is
 * after its own files' dates. */
enum { DOS_DATE = (2020 - 1980) << 9 | 1 << 5 | 1, DOS_TIME = 12 << 11, DEFLATE_LEVEL = 6 };

typedef struct {
    const Libzip *libzip;
    Output *output;
    GError *fault; /* the first that a callback met */
} Writer;

/* A member is open only while libzip copies it. */
typedef struct {
    Writer *writer;
    const char *path;
    int64_t size;
    int64_t position;
    ByteReader reader;
} Member;

static zip_int64_t give_error(void *data, int code)
{
    const int codes[2] = {code, 0};
    memcpy(data, codes, sizeof codes);
    return sizeof codes;
}

static zip_int64_t give_size(void *data, int64_t size)
{
    zip_stat_t *status = data;
    status->size = (zip_uint64_t)size;
    status->valid |= ZIP_STAT_SIZE;
    return sizeof *status;
}

static zip_int64_t close_member(Member *member)
{
    byte_reader_close(&member->reader);
    member->reader = (ByteReader){0};
    return 0;
}

static zip_int64_t refuse_member(Member *member, GError *cause)
{
    if (member->writer->fault)
        g_error_free(cause);
    else
        g_propagate_prefixed_error(&member->writer->fault, cause, "%s: ", member->path);
    return -1;
}

static zip_int64_t read_member(Member *member, void *data, size_t length)
{
    const size_t count = byte_reader_read(&member->reader, member->position, data, length);
    member->position += (int64_t)count;
    if (count < length && member->position != member->size)
        return refuse_member(member,
                             g_error_new_literal(FAULT_DOMAIN, FAULT_INPUT,
                                                 "it changed while it was read; try again"));
    return (zip_int64_t)count;
}

static zip_int64_t serve_member(void *context, void *data, zip_uint64_t length,
                                zip_source_cmd_t command)
{
    Member *member = context;
    GError *cause = NULL;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    case ZIP_SOURCE_STAT:
        return give_size(data, member->size);
    case ZIP_SOURCE_OPEN:
        member->position = 0;
        return byte_reader_open(&member->reader, member->path, NULL, &cause)
                   ? 0
                   : refuse_member(member, cause);
    case ZIP_SOURCE_READ:
        return read_member(member, data, length);
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        return close_member(member);
    case ZIP_SOURCE_ERROR:
        return give_error(data, ZIP_ER_READ);
    default:
        return -1;
    }
}

static zip_int64_t append(Writer *writer, const void *data, size_t length)
{
    if (writer->fault || !output_append(writer->output, data, length, &writer->fault))
        return -1;
    if (ftello(writer->output->stream) <= MAX_ARCHIVE_BYTES)
        return (zip_int64_t)length;
    g_set_error(&writer->fault, FAULT_DOMAIN, FAULT_LIMIT,
                "%s: the game reads no archive of over 2 GiB; pack the mod in parts",
                writer->output->path);
    return -1;
}

/* To libzip the archive is an empty file. */
static zip_int64_t serve_archive(void *context, void *data, zip_uint64_t length,
                                 zip_source_cmd_t command)
{
    Writer *writer = context;
    const zip_source_args_seek_t *seek = data;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT:
        return give_size(data, 0);
    case ZIP_SOURCE_WRITE:
        return append(writer, data, length);
    case ZIP_SOURCE_SEEK_WRITE:
        return fseeko(writer->output->stream, seek->offset, seek->whence);
    case ZIP_SOURCE_TELL_WRITE:
        return ftello(writer->output->stream);
    case ZIP_SOURCE_ERROR:
        return give_error(data, ZIP_ER_WRITE);
    default:
        return 0;
    }
}

static bool set_date(const Libzip *libzip, zip_t *zip, zip_int64_t index)
{
    return index >= 0 &&
           libzip->zip_file_set_dostime(zip, (zip_uint64_t)index, DOS_TIME, DOS_DATE, 0) == 0;
}

static bool add_folders(const Libzip *libzip, zip_t *zip, const char *name, GHashTable *folders)
{
    for (const char *slash = name; (slash = strchr(slash, '/')); slash++) {
        g_autofree char *folder = g_strndup(name, (size_t)(slash - name));
        if (g_hash_table_add(folders, g_ascii_strdown(folder, -1)) &&
            !set_date(libzip, zip, libzip->zip_dir_add(zip, folder, 0)))
            return false;
    }
    return true;
}

static bool add_member(Writer *writer, zip_t *zip, const ArchiveMember *wanted, Member *member)
{
    const Libzip *libzip = writer->libzip;
    *member = (Member){writer, wanted->path, .size = file_status(wanted->path).size};
    zip_source_t *source = libzip->zip_source_function_create(serve_member, member, NULL);
    const zip_int64_t index = source ? libzip->zip_file_add(zip, wanted->name, source, 0) : -1;
    if (index < 0)
        libzip->zip_source_free(source);
    return set_date(libzip, zip, index) &&
           libzip->zip_set_file_compression(zip, (zip_uint64_t)index,
                                            wanted->is_stored ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                            wanted->is_stored ? 0 : DEFLATE_LEVEL) == 0;
}

static bool add_members(Writer *writer, zip_t *zip, const GArray *wanted, Member *members)
{
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < wanted->len; i++) {
        const ArchiveMember *member = &g_array_index(wanted, ArchiveMember, i);
        if (!add_folders(writer->libzip, zip, member->name, folders) ||
            !add_member(writer, zip, member, &members[i]))
            return false;
    }
    if (wanted->len + g_hash_table_size(folders) <= MAX_ARCHIVE_ENTRIES)
        return true;
    g_set_error(&writer->fault, FAULT_DOMAIN, FAULT_LIMIT,
                "%s: the game reads no archive of over %d files and folders; pack the mod in parts",
                writer->output->path, MAX_ARCHIVE_ENTRIES);
    return false;
}

bool archive_write(Output *output, const GArray *members, const char *comment, GError **error)
{
    const Libzip *libzip = libzip_load(error);
    if (!libzip)
        return false;
    Writer writer = {libzip, output, NULL};
    g_autofree Member *states = g_new0(Member, members->len);
    zip_source_t *sink = libzip->zip_source_function_create(serve_archive, &writer, NULL);
    zip_t *zip = sink ? libzip->zip_open_from_source(sink, ZIP_TRUNCATE, NULL) : NULL;
    if (!zip) {
        libzip->zip_source_free(sink);
        return fail_for_memory(error);
    }
    if (add_members(&writer, zip, members, states) &&
        libzip->zip_set_archive_comment(zip, comment, (zip_uint16_t)strlen(comment)) == 0 &&
        libzip->zip_close(zip) == 0)
        return true;
    if (!writer.fault)
        g_set_error(&writer.fault, FAULT_DOMAIN, FAULT_OUTPUT, "%s: cannot write it: %s",
                    output->path, libzip->zip_strerror(zip));
    libzip->zip_discard(zip);
    g_propagate_error(error, writer.fault);
    return false;
}
