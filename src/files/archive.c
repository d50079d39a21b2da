#include "files/archive.h"

#include "base/error.h"
#include "files/libzip.h"
#include "files/path.h"
#include "files/size_limit.h"

#include <stdatomic.h>
#include <string.h>

struct Archive {
    atomic_uint references;
    const Libzip *libzip;
    char *path; /* NULL for `bytes` */
    FileStatus status;
    GBytes *bytes;
    GArray *entries;
    GStringChunk *names;
    const char *comment;
    GHashTable *files; /* a name -> its ArchiveEntry */
    GMutex lock;
    GPtrArray *idle; /* of zip_t, each of which serves one thread at a time */
};

static guint hash_name(const void *name)
{
    guint hash = 0;
    for (const char *next = name; *next; next++)
        hash = hash * 33 + path_fold(*next);
    return hash;
}

static gboolean is_same_name(const void *first, const void *second)
{
    return g_ascii_strcasecmp(first, second) == 0;
}

static bool is_unchanged(const Archive *archive)
{
    const FileStatus now = system_status(archive->path);
    return now.size == archive->status.size && now.changed_ns == archive->status.changed_ns &&
           memcmp(now.identity, archive->status.identity, sizeof now.identity) == 0;
}

static zip_t *open_source(const Libzip *libzip, zip_source_t *source, GError **error)
{
    zip_error_t fault = {0};
    zip_t *zip = source ? libzip->zip_open_from_source(source, ZIP_RDONLY, &fault) : NULL;
    if (!zip) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "the archive is damaged (%s); copy or make it again",
                    fault.zip_err == ZIP_ER_NOZIP ? "it is cut short, or is not a zip file"
                                                  : libzip->zip_error_strerror(&fault));
        libzip->zip_source_free(source);
    }
    libzip->zip_error_fini(&fault);
    return zip;
}

static zip_t *open_handle(const Archive *archive, GError **error)
{
    const Libzip *libzip = archive->libzip;
    if (archive->bytes) {
        size_t size = 0;
        const void *data = g_bytes_get_data(archive->bytes, &size);
        return open_source(libzip, libzip->zip_source_buffer_create(data, size, 0, NULL), error);
    }
    g_autoptr(GError) cause = NULL;
    FILE *stream = system_open_to_read(archive->path, &cause);
    if (!stream) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "cannot read it: %s", cause->message);
        return NULL;
    }
    zip_source_t *source = libzip->zip_source_filep_create(stream, 0, -1, NULL);
    if (!source)
        (void)fclose(stream);
    return open_source(libzip, source, error);
}

static bool stays_inside(const char *name)
{
    if (*name == '\0' || *name == '/' || strchr(name, ':'))
        return false;
    for (const char *dots = name; (dots = strstr(dots, "..")); dots++)
        if ((dots == name || dots[-1] == '/') && (dots[2] == '/' || dots[2] == '\0'))
            return false;
    return true;
}

static void add_entry(Archive *archive, const zip_stat_t *stated)
{
    char *name = g_strdelimit(g_string_chunk_insert(archive->names, stated->name), "\\", '/');
    const ArchiveEntry entry = {name, g_str_has_suffix(name, "/"), stated->size, stated->index};
    if (entry.is_folder)
        name[strlen(name) - 1] = '\0';
    if (stays_inside(name))
        g_array_append_val(archive->entries, entry);
}

static Archive *read_directory(Archive *empty, GError **error)
{
    g_autoptr(Archive) archive = empty;
    archive->references = 1;
    archive->entries = g_array_new(FALSE, FALSE, sizeof(ArchiveEntry));
    archive->names = g_string_chunk_new(4096);
    archive->files = g_hash_table_new(hash_name, is_same_name);
    archive->idle = g_ptr_array_new();
    g_mutex_init(&archive->lock);
    archive->libzip = libzip_load(error);
    zip_t *zip = archive->libzip ? open_handle(archive, error) : NULL;
    if (!zip)
        return NULL;
    g_ptr_array_add(archive->idle, zip);
    const char *comment = archive->libzip->zip_get_archive_comment(zip, NULL, ZIP_FL_ENC_RAW);
    archive->comment = g_string_chunk_insert(archive->names, comment ? comment : "");
    const zip_int64_t count = archive->libzip->zip_get_num_entries(zip, 0);
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t stated;
        if (archive->libzip->zip_stat_index(zip, (zip_uint64_t)i, 0, &stated) == 0)
            add_entry(archive, &stated);
    }
    for (guint i = 0; i < archive->entries->len; i++) {
        ArchiveEntry *entry = &g_array_index(archive->entries, ArchiveEntry, i);
        if (!entry->is_folder)
            g_hash_table_insert(archive->files, (void *)(uintptr_t)entry->name, entry);
    }
    return g_steal_pointer(&archive);
}

Archive *archive_open(const char *path, GError **error)
{
    const FileStatus status = system_status(path);
    if (status.kind != NODE_FILE) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "cannot read it: %s",
                    status.cause ? status.cause : "it is not a file");
        return NULL;
    }
    Archive *archive = g_new0(Archive, 1);
    archive->path = g_strdup(path);
    archive->status = status;
    return read_directory(archive, error);
}

Archive *archive_from_bytes(GBytes *bytes, GError **error)
{
    Archive *archive = g_new0(Archive, 1);
    archive->bytes = g_bytes_ref(bytes);
    return read_directory(archive, error);
}

void archive_unref(Archive *archive)
{
    if (!archive || --archive->references > 0)
        return;
    for (guint i = 0; i < archive->idle->len; i++)
        archive->libzip->zip_discard(archive->idle->pdata[i]);
    g_ptr_array_unref(archive->idle);
    g_mutex_clear(&archive->lock);
    g_hash_table_unref(archive->files);
    g_string_chunk_free(archive->names);
    g_array_unref(archive->entries);
    g_bytes_unref(archive->bytes);
    g_free(archive->path);
    g_free(archive);
}

/* Global, so that a path alone is enough to reach a file inside an archive. */
static GMutex shared_lock;
static GHashTable *shared; /* a path -> Archive */

Archive *archive_open_shared(const char *path, GError **error)
{
    g_mutex_lock(&shared_lock);
    if (!shared)
        shared =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)archive_unref);
    Archive *archive = g_hash_table_lookup(shared, path);
    if (!archive || !is_unchanged(archive)) {
        archive = archive_open(path, error);
        g_hash_table_insert(shared, g_strdup(path), archive);
    }
    if (archive)
        archive->references++;
    g_mutex_unlock(&shared_lock);
    return archive;
}

const GArray *archive_entries(const Archive *archive)
{
    return archive->entries;
}

const char *archive_comment(const Archive *archive)
{
    return archive->comment;
}

const ArchiveEntry *archive_find(const Archive *archive, const char *name)
{
    return g_hash_table_lookup(archive->files, name);
}

static zip_t *take_handle(Archive *archive, GError **error)
{
    g_mutex_lock(&archive->lock);
    GPtrArray *idle = archive->idle;
    zip_t *zip = idle->len > 0 ? g_ptr_array_steal_index(idle, idle->len - 1) : NULL;
    g_mutex_unlock(&archive->lock);
    if (zip || archive->bytes || is_unchanged(archive))
        return zip ? zip : open_handle(archive, error);
    g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT,
                        "the archive changed while it was read; try again");
    return NULL;
}

static bool refuse_entry(const char *cause, GError **error)
{
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                "cannot unpack it (%s); copy or make the archive again", cause);
    return false;
}

/* `bytes` has room for one more than the stated size. Only reading past the end checks the CRC. */
static bool unpack(const Libzip *libzip, zip_t *zip, const ArchiveEntry *entry, char *bytes,
                   GError **error)
{
    zip_file_t *file = libzip->zip_fopen_index(zip, entry->index, 0);
    if (!file)
        return refuse_entry(libzip->zip_strerror(zip), error);
    uint64_t size = 0;
    zip_int64_t count = 0;
    while (size <= entry->size &&
           (count = libzip->zip_fread(file, bytes + size, entry->size + 1 - size)) > 0)
        size += (uint64_t)count;
    const bool is_whole = count == 0 && size == entry->size;
    if (!is_whole)
        refuse_entry(count < 0 ? libzip->zip_file_strerror(file) : "its size is not as stated",
                     error);
    libzip->zip_fclose(file);
    return is_whole;
}

GBytes *archive_read(Archive *archive, const char *name, size_t max_bytes, GError **error)
{
    const ArchiveEntry *entry = archive_find(archive, name);
    if (!entry) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, "it is not in the archive");
        return NULL;
    }
    if (!check_size(entry->size, MIN(max_bytes, MAX_ENTRY_BYTES), error))
        return NULL;
    g_autofree char *bytes = g_try_malloc(entry->size + 1);
    if (!bytes) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_MEMORY, "not enough memory to read it");
        return NULL;
    }
    zip_t *zip = take_handle(archive, error);
    if (!zip)
        return NULL;
    const bool is_whole = unpack(archive->libzip, zip, entry, bytes, error);
    g_mutex_lock(&archive->lock);
    g_ptr_array_add(archive->idle, zip);
    g_mutex_unlock(&archive->lock);
    bytes[entry->size] = '\0';
    return is_whole ? g_bytes_new_take(g_steal_pointer(&bytes), entry->size) : NULL;
}
