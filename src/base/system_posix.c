#include "base/system.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <netinet/in.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, PERMISSION_BITS = 07777 };

struct FolderLock {
    int descriptor;
};

static bool report_errno(GError **error)
{
    const int cause = errno;
    g_set_error_literal(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause),
                        g_strerror(cause));
    return false;
}

FileStatus system_status(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        const int cause = errno;
        return (FileStatus){
            .kind = cause == ENOENT || cause == ENOTDIR ? NODE_MISSING : NODE_UNREACHABLE,
            .cause = g_strerror(cause),
        };
    }
    return (FileStatus){
        .kind = S_ISREG(status.st_mode)   ? NODE_FILE
                : S_ISDIR(status.st_mode) ? NODE_FOLDER
                                          : NODE_STREAM,
        .size = status.st_size,
        .changed_ns = (int64_t)status.st_ctim.tv_sec * 1000000000 + status.st_ctim.tv_nsec,
        .identity = {status.st_dev, status.st_ino},
    };
}

FileStatus system_full_status(const char *path)
{
    return system_status(path);
}

static FolderEntry entry_of(const char *folder, const struct dirent *found)
{
    FolderEntry entry = {g_strdup(found->d_name), NODE_FILE, false};
    if (found->d_type == DT_DIR) {
        entry.kind = NODE_FOLDER;
    } else if (found->d_type != DT_REG) {
        g_autofree char *path = g_build_filename(folder, found->d_name, NULL);
        entry.kind = system_status(path).kind;
        entry.is_link = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    }
    return entry;
}

static void clear_entry(void *entry)
{
    g_free(((FolderEntry *)entry)->name);
}

GArray *system_list(const char *folder, GError **error)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        report_errno(error);
        return NULL;
    }
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(FolderEntry));
    g_array_set_clear_func(entries, clear_entry);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this listing
    for (const struct dirent *found; (found = readdir(listing));) {
        if (found->d_name[0] != '.') {
            const FolderEntry entry = entry_of(folder, found);
            g_array_append_val(entries, entry);
        }
    }
    closedir(listing);
    return entries;
}

char *system_absolute_path(const char *path)
{
    return g_canonicalize_filename(path, NULL);
}

char *system_follow_links(const char *path)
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

static FILE *open_stream(const char *path, const char *mode, GError **error)
{
    FILE *stream = fopen(path, mode);
    if (!stream)
        report_errno(error);
    return stream;
}

FILE *system_open_to_read(const char *path, GError **error)
{
    return open_stream(path, "rbe", error);
}

FILE *system_open_to_write(const char *path, GError **error)
{
    return open_stream(path, "wbe", error);
}

GError *system_write_fault(void)
{
    GError *error = NULL;
    report_errno(&error);
    return error;
}

GBytes *system_map(const char *path, GError **error)
{
    FILE *stream = system_open_to_read(path, error);
    if (!stream)
        return NULL;
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(fileno(stream), FALSE, error);
    (void)fclose(stream);
    return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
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

bool system_check_writable(const char *target, GError **error)
{
    return (may_replace(target) && may_create(target)) || report_errno(error);
}

static int create_in(const char *folder, char **temporary_path)
{
    g_autofree char *path = g_build_filename(folder, ".lipsmith-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor >= 0)
        *temporary_path = g_steal_pointer(&path);
    return descriptor;
}

/* Only root may give a file away, and some file systems have no permissions. */
static void take_permissions(int descriptor, const char *model)
{
    struct stat old;
    if (stat(model, &old) != 0)
        return;
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0)
        (void)!fchown(descriptor, (uid_t)-1, old.st_gid);
    (void)fchmod(descriptor, old.st_mode & PERMISSION_BITS);
}

FILE *system_create_temporary(const char *target, char **temporary_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(target);
    int descriptor = may_replace(target) ? create_in(folder, temporary_path) : -1;
    if (descriptor < 0 && errno == ENOENT && g_mkdir_with_parents(folder, NEW_FOLDER_MODE) == 0)
        descriptor = create_in(folder, temporary_path);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (stream)
        take_permissions(descriptor, target);
    else
        report_errno(error);
    return stream;
}

bool system_replace(FILE *stream, const char *temporary_path, const char *target, GError **error)
{
    /* Waiting for the disk is worth its time only where a power cut could cost the old file. */
    if (fflush(stream) != 0 || (access(target, F_OK) == 0 && fsync(fileno(stream)) != 0)) {
        report_errno(error);
        (void)fclose(stream);
        return false;
    }
    return (fclose(stream) == 0 && rename(temporary_path, target) == 0) || report_errno(error);
}

void system_remove(const char *path)
{
    (void)unlink(path);
}

FolderLock *system_lock(const char *folder)
{
    (void)g_mkdir_with_parents(folder, NEW_FOLDER_MODE);
    const FolderLock lock = {open(folder, O_RDONLY | O_CLOEXEC)};
    if (lock.descriptor < 0)
        return NULL;
    (void)flock(lock.descriptor, LOCK_EX);
    return g_memdup2(&lock, sizeof lock);
}

void system_unlock(FolderLock *lock)
{
    if (lock)
        close(lock->descriptor);
    g_free(lock);
}

static _Thread_local unsigned hold_count;
static _Thread_local sigset_t mask_before_hold;

void system_hold_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    if (hold_count++ == 0)
        pthread_sigmask(SIG_BLOCK, &all, &mask_before_hold);
}

void system_release_signals(void)
{
    if (--hold_count == 0)
        pthread_sigmask(SIG_SETMASK, &mask_before_hold, NULL);
}

static void (*clean_up_before_end)(void);

static void end_by_signal(int number)
{
    clean_up_before_end();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* glibc would give each line's memory back to the kernel, and fault it in again for the next. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    // NOLINTBEGIN(concurrency-mt-unsafe): no thread has started yet
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

void system_start(void (*clean_up)(void))
{
    static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    clean_up_before_end = clean_up;
    /* With no TZ, glibc looks for this file anew at each mktime, which libzip calls for each entry.
     */
    g_setenv("TZ", ":/etc/localtime", FALSE);
    keep_freed_memory();
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++)
        if (signal(ENDING_SIGNALS[i], end_by_signal) == SIG_IGN)
            (void)signal(ENDING_SIGNALS[i], SIG_IGN); /* as under nohup */
}

// NOLINTBEGIN(readability-non-const-parameter): Windows changes them
char **system_arguments(int *count, char **arguments)
{
    (void)count;
    return arguments;
}

bool system_tidy_path(char *path)
{
    (void)path;
    return true;
}
// NOLINTEND(readability-non-const-parameter)

void system_write_error(const char *text)
{
    (void)!write(STDERR_FILENO, text, strlen(text));
}

FILE *system_take_stderr(void)
{
    FILE *taken = fdopen(dup(STDERR_FILENO), "w");
    return taken && freopen("/dev/null", "w", stderr) ? taken : stderr;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool system_owns_terminal(void)
{
    return false;
}

/* In a session of its own, so that Ctrl-C here does not close the browser. */
static void detach(void *unused)
{
    (void)unused;
    (void)setsid();
    (void)signal(SIGPIPE, SIG_DFL);
}

bool system_open_browser(const char *url)
{
    g_autofree char *address = g_strdup(url);
    char opener[] = "xdg-open";
    char *arguments[] = {opener, address, NULL};
    return g_spawn_async(NULL, arguments, NULL,
                         G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                             G_SPAWN_STDERR_TO_DEV_NULL,
                         detach, NULL, NULL, NULL);
}

void *system_loopback_address(uint16_t port)
{
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    return g_memdup2(&address, sizeof address);
}

bool system_random_bytes(void *bytes, size_t size)
{
    return getentropy(bytes, size) == 0;
}

char *system_bundled_path(const char *name)
{
    (void)name;
    return NULL;
}

void *system_find_function(const char *file_name, const char *name, GError **error)
{
    void *library = dlopen(file_name, RTLD_LAZY | RTLD_LOCAL);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function)
        // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own message
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, dlerror());
    return function;
}
