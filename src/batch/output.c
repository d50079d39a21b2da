#include "batch/output.h"

#include "base/error.h"
#include "batch/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_LINKS = 40, NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, PERMISSION_BITS = 07777 };

static bool refuse(const char *path, GError **error)
{
    int cause = errno;
    if (cause == EPIPE)
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_PIPE, g_strerror(cause));
    else
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT, "%s: cannot write it: %s", path,
                    g_strerror(cause));
    return false;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MAX_LINKS && g_file_test(target, G_FILE_TEST_IS_SYMLINK); i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_build_filename(g_path_is_absolute(link) ? "" : folder, link, NULL);
    }
    return target;
}

bool output_is_stream(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

/* Whether a file at `target`, if there is one, may be replaced. Sets errno if not. */
static bool may_replace(const char *target)
{
    if (g_str_has_suffix(target, "/") || g_file_test(target, G_FILE_TEST_IS_DIR)) {
        errno = EISDIR;
        return false;
    }
    return access(target, W_OK) == 0 || errno == ENOENT;
}

/* Whether the nearest folder above `target` that exists takes a new file. Sets errno if not. */
static bool may_create(const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    while (access(folder, W_OK | X_OK) != 0) {
        if (errno != ENOENT || strcmp(folder, ".") == 0)
            return false;
        g_autofree char *missing = folder;
        folder = g_path_get_dirname(missing);
    }
    return true;
}

bool output_check(const char *path, GError **error)
{
    g_autofree char *target = follow_links(path);
    return output_is_stream(path) || (may_replace(target) && may_create(target)) ||
           refuse(path, error);
}

static int create_temporary(Output *output)
{
    g_autofree char *folder = g_path_get_dirname(output->target);
    g_autofree char *path = g_build_filename(folder, ".lipsmith-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor >= 0)
        output->temporary_path = g_steal_pointer(&path);
    return descriptor;
}

static bool open_file(Output *output)
{
    GStatBuf old;
    output->replaces = g_stat(output->target, &old) == 0;
    if (!may_replace(output->target))
        return false;
    int descriptor = create_temporary(output);
    if (descriptor < 0 && errno == ENOENT) {
        g_autofree char *folder = g_path_get_dirname(output->target);
        descriptor =
            g_mkdir_with_parents(folder, NEW_FOLDER_MODE) == 0 ? create_temporary(output) : -1;
    }
    if (descriptor < 0)
        return false;
    if (output->replaces) {
        /* Only root may give a file away, and some file systems have no permissions. */
        if (fchown(descriptor, old.st_uid, old.st_gid) != 0)
            (void)!fchown(descriptor, (uid_t)-1, old.st_gid);
        (void)fchmod(descriptor, old.st_mode & PERMISSION_BITS);
    }
    output->stream = fdopen(descriptor, "wb");
    return output->stream != NULL;
}

Output *output_open(const char *path, GError **error)
{
    g_autoptr(Output) output = g_new0(Output, 1);
    output->path = g_strdup(path ? path : "standard output");
    if (!path || output_is_stream(path)) {
        output->stream = path ? g_fopen(path, "wb") : stdout;
    } else {
        output->target = follow_links(path);
        open_file(output);
    }
    return output->stream || refuse(output->path, error) ? g_steal_pointer(&output) : NULL;
}

bool output_append(Output *output, const char *bytes, size_t size, GError **error)
{
    return size == 0 || fwrite(bytes, 1, size, output->stream) == size ||
           refuse(output->path, error);
}

bool output_commit(Output *output, GError **error)
{
    if (fflush(output->stream) != 0 || (output->replaces && fsync(fileno(output->stream)) != 0))
        return refuse(output->path, error);
    if (!output->temporary_path)
        return true;
    if (fclose(g_steal_pointer(&output->stream)) != 0 ||
        g_rename(output->temporary_path, output->target) != 0)
        return refuse(output->path, error);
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
        (void)g_unlink(output->temporary_path);
    g_free(output->temporary_path);
    g_free(output->target);
    g_free(output->path);
    g_free(output);
}

bool output_write(const char *path, const char *bytes, size_t size, GError **error)
{
    sigset_t before = signals_hold();
    if (!path || output_is_stream(path))
        signals_release(&before); /* a pipe may never take the bytes */
    Output *output = output_open(path, error);
    bool is_written =
        output && output_append(output, bytes, size, error) && output_commit(output, error);
    output_free(output);
    signals_release(&before);
    return is_written;
}

/* The folder is locked because the file is replaced, and so that no lock file is left. */
int output_lock(const char *path)
{
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    (void)g_mkdir_with_parents(folder, NEW_FOLDER_MODE);
    int lock = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (lock >= 0)
        (void)flock(lock, LOCK_EX);
    return lock;
}

void output_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
