#include "files/output.h"

#include "base/error.h"
#include "files/file.h"

#include <string.h>

/* A reader that has left is no fault, so that error stays as it is. */
static bool refuse(const char *path, const GError *cause, GError **error)
{
    g_assert(cause);
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_PIPE))
        g_propagate_error(error, g_error_copy(cause));
    else
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT, "%s: cannot write it: %s", path,
                    cause->message);
    return false;
}

static bool refuse_after_write(const char *path, GError **error)
{
    g_autoptr(GError) cause = system_write_fault();
    return refuse(path, cause, error);
}

bool output_is_stream(const char *path)
{
    return system_status(path).kind == NODE_STREAM;
}

bool output_check(const char *path, GError **error)
{
    if (file_is_archived(path)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s: cannot write it, as an archive is never changed; put the archive in a "
                    "folder, and name that as the mod",
                    path);
        return false;
    }
    g_autofree char *target = system_follow_links(path);
    g_autoptr(GError) cause = NULL;
    return output_is_stream(path) || system_check_writable(target, &cause) ||
           refuse(path, cause, error);
}

Output *output_open(const char *path, GError **error)
{
    g_autoptr(Output) output = g_new0(Output, 1);
    g_autoptr(GError) cause = NULL;
    output->path = g_strdup(path ? path : "standard output");
    if (!path || output_is_stream(path)) {
        output->stream = path ? system_open_to_write(path, &cause) : stdout;
    } else {
        output->target = system_follow_links(path);
        output->stream = system_create_temporary(output->target, &output->temporary_path, &cause);
    }
    return output->stream || refuse(output->path, cause, error) ? g_steal_pointer(&output) : NULL;
}

bool output_append(Output *output, const char *bytes, size_t size, GError **error)
{
    return size == 0 || fwrite(bytes, 1, size, output->stream) == size ||
           refuse_after_write(output->path, error);
}

bool output_commit(Output *output, GError **error)
{
    if (!output->temporary_path)
        return fflush(output->stream) == 0 || refuse_after_write(output->path, error);
    g_autoptr(GError) cause = NULL;
    if (!system_replace(g_steal_pointer(&output->stream), output->temporary_path, output->target,
                        &cause))
        return refuse(output->path, cause, error);
    g_free(g_steal_pointer(&output->temporary_path));
    return true;
}

void output_free(Output *output)
{
    if (!output)
        return;
    if (output->stream && output->stream != stdout)
        (void)fclose(output->stream);
    if (output->temporary_path)
        system_remove(output->temporary_path);
    g_free(output->temporary_path);
    g_free(output->target);
    g_free(output->path);
    g_free(output);
}

bool output_write_pieces(const char *path, GBytes *const *pieces, size_t count, GError **error)
{
    const bool holds_signals = path && !output_is_stream(path); /* a pipe may never take it all */
    if (holds_signals)
        system_hold_signals();
    Output *output = output_open(path, error);
    bool is_written = output != NULL;
    for (size_t i = 0; is_written && i < count; i++)
        is_written = output_append(output, g_bytes_get_data(pieces[i], NULL),
                                   g_bytes_get_size(pieces[i]), error);
    is_written = is_written && output_commit(output, error);
    output_free(output);
    if (holds_signals)
        system_release_signals();
    return is_written;
}

bool output_write(const char *path, const char *bytes, size_t size, GError **error)
{
    g_autoptr(GBytes) piece = g_bytes_new_static(bytes, size);
    return output_write_pieces(path, &piece, 1, error);
}

/* Folders are locked because files are replaced, and so that no lock file is left. */
struct OutputLock {
    size_t count;
    FolderLock *folders[];
};

static int compare_texts(const void *first, const void *second)
{
    return strcmp(first, second);
}

/* Only a folder that exists has an identity, and locking one makes it. */
static char *identify(const char *folder)
{
    if (!file_is_folder(folder))
        system_unlock(system_lock(folder));
    return file_identity(folder);
}

/* Every run takes them in the order of their identities, so that none waits for another for ever.
 */
static OutputLock *lock_folders(const char *const *paths, size_t count)
{
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *target = system_follow_links(paths[i]);
        g_autofree char *folder = g_path_get_dirname(target);
        char *identity = identify(folder);
        if (identity)
            g_hash_table_insert(folders, identity, g_steal_pointer(&folder));
    }
    OutputLock *lock = g_malloc0(sizeof *lock + g_hash_table_size(folders) * sizeof(FolderLock *));
    g_autoptr(GList) identities = g_list_sort(g_hash_table_get_keys(folders), compare_texts);
    for (const GList *next = identities; next; next = next->next)
        lock->folders[lock->count++] = system_lock(g_hash_table_lookup(folders, next->data));
    return lock;
}

OutputLock *output_lock(const GPtrArray *paths)
{
    return lock_folders((const char *const *)paths->pdata, paths->len);
}

OutputLock *output_lock_one(const char *path)
{
    return lock_folders(&path, 1);
}

void output_unlock(OutputLock *lock)
{
    while (lock && lock->count > 0)
        system_unlock(lock->folders[--lock->count]);
    g_free(lock);
}
