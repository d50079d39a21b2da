#include "base/system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <ntsecapi.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>
#include <winternl.h>

enum {
    MAX_PATH_UNITS = 32768,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    FIRST_RETRY_MS = 5,
    LAST_RETRY_MS = 1280, /* each wait is twice the last, so 2.5 s in all */
    MAX_HOLD_MS = 4000,   /* a closed console leaves its process five seconds */
};

struct FolderLock {
    HANDLE mutex;
};

/* ---- Paths and errors ---- */

static wchar_t *widen(const char *text)
{
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = g_new0(wchar_t, (size_t)count + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

static char *narrow(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = g_malloc0((size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* In place: with slashes, and without the prefix of a long path. */
static void make_plain(char *path)
{
    g_strdelimit(path, "\\", '/');
    if (g_str_has_prefix(path, "//?/UNC/"))
        memmove(path + 2, path + strlen("//?/UNC/"), strlen(path) - strlen("//?/UNC/") + 1);
    else if (g_str_has_prefix(path, "//?/") && path[4] && path[5] == ':')
        memmove(path, path + strlen("//?/"), strlen(path) - strlen("//?/") + 1);
}

static char *path_from_wide(const wchar_t *wide)
{
    char *path = narrow(wide);
    make_plain(path);
    return path;
}

char *system_absolute_path(const char *path)
{
    g_autofree wchar_t *wide = widen(path);
    const DWORD count = GetFullPathNameW(wide, 0, NULL, NULL);
    g_autofree wchar_t *full = g_new0(wchar_t, count + 1);
    GetFullPathNameW(wide, count, full, NULL);
    char *absolute = path_from_wide(full);
    const size_t length = strlen(absolute);
    if (length > strlen("C:/") && absolute[length - 1] == '/')
        absolute[length - 1] = '\0';
    return absolute;
}

/* In the form that has no limit of 260 letters. packaging/windows/wide_paths.c calls it too. */
wchar_t *system_wide_path(const char *path);
wchar_t *system_wide_path(const char *path)
{
    g_autofree char *absolute = system_absolute_path(path);
    const bool is_ready =
        !*absolute || g_str_has_prefix(absolute, "//./") || g_str_has_prefix(absolute, "//?/");
    g_autofree char *whole = is_ready             ? g_strdup(absolute)
                             : absolute[0] == '/' ? g_strconcat("//?/UNC", absolute + 1, NULL)
                                                  : g_strconcat("//?/", absolute, NULL);
    return widen(g_strdelimit(whole, "/", '\\'));
}

/* The linker sends calls of g_build_filename here, since GLib's own joins with backslashes. */
char *__wrap_g_build_filename(const char *first, ...);
char *__wrap_g_build_filename(const char *first, ...)
{
    va_list rest;
    va_start(rest, first);
    char *path = g_build_filename_valist(first, &rest);
    va_end(rest);
    return g_strdelimit(path, "\\", '/');
}

/* NUL, CON, a named pipe and the like. */
static bool is_device(const wchar_t *wide)
{
    return wcsncmp(wide, L"\\\\.\\", 4) == 0 && !wcschr(wide, L':');
}

static bool is_missing(DWORD code)
{
    return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ||
           code == ERROR_INVALID_NAME || code == ERROR_DIRECTORY || code == ERROR_INVALID_DRIVE;
}

static bool is_in_use(DWORD code)
{
    return code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
           code == ERROR_USER_MAPPED_FILE;
}

/* The commonest causes read as they do on other systems. */
static const char *describe(DWORD code)
{
    if (is_missing(code))
        return "No such file or directory";
    if (is_in_use(code))
        return "another program has it open; close it there and try again";
    if (code == ERROR_ACCESS_DENIED)
        return "Permission denied";
    g_autofree char *message = g_win32_error_message((int)code);
    return g_intern_string(message);
}

static bool report(DWORD code, GError **error)
{
    g_set_error_literal(error, G_FILE_ERROR,
                        is_missing(code) ? G_FILE_ERROR_NOENT : G_FILE_ERROR_FAILED,
                        describe(code));
    return false;
}

/* ---- Files ---- */

static HANDLE open_handle(const wchar_t *wide, DWORD access, DWORD flags)
{
    return CreateFileW(wide, access, SHARE_ALL, NULL, OPEN_EXISTING, flags, NULL);
}

/* False once the waits are used up. `*wait_ms` starts at 0. */
static bool wait_to_retry(DWORD *wait_ms)
{
    *wait_ms = *wait_ms ? 2 * *wait_ms : FIRST_RETRY_MS;
    if (*wait_ms > LAST_RETRY_MS)
        return false;
    Sleep(*wait_ms);
    return true;
}

static HANDLE open_patiently(const char *path, DWORD access, GError **error)
{
    g_autofree wchar_t *wide = system_wide_path(path);
    for (DWORD wait_ms = 0;;) {
        HANDLE file = open_handle(wide, access, 0);
        const DWORD code = GetLastError();
        if (file != INVALID_HANDLE_VALUE)
            return file;
        if (!is_in_use(code) || !wait_to_retry(&wait_ms)) {
            report(code, error);
            return NULL;
        }
    }
}

/* The stream takes the handle, if there is one. */
static FILE *stream_of(HANDLE file, const char *mode, GError **error)
{
    if (!file)
        return NULL;
    const int descriptor = _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, mode);
    if (stream)
        return stream;
    if (descriptor < 0)
        CloseHandle(file);
    else
        _close(descriptor);
    report(ERROR_TOO_MANY_OPEN_FILES, error);
    return NULL;
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static FileStatus status_of_error(DWORD code)
{
    return (FileStatus){is_missing(code) ? NODE_MISSING : NODE_UNREACHABLE,
                        .cause = describe(code)};
}

/* Times count in 100 ns. FAT keeps no time of change. */
static FileStatus status_of(DWORD attributes, int64_t size, LARGE_INTEGER changed,
                            LARGE_INTEGER written)
{
    const uint64_t time = (uint64_t)(changed.QuadPart ? changed : written).QuadPart;
    return (FileStatus){
        .kind = attributes & FILE_ATTRIBUTE_DIRECTORY ? NODE_FOLDER : NODE_FILE,
        .size = size,
        .changed_ns = (int64_t)(time * 100 & INT64_MAX),
    };
}

FileStatus system_full_status(const char *path)
{
    g_autofree wchar_t *wide = system_wide_path(path);
    if (is_device(wide))
        return (FileStatus){.kind = NODE_STREAM};
    HANDLE file = open_handle(wide, FILE_READ_ATTRIBUTES, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE)
        return status_of_error(GetLastError());
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times = {0};
    const bool is_on_disk = GetFileInformationByHandle(file, &facts);
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    if (!is_on_disk)
        return (FileStatus){.kind = NODE_STREAM};
    FileStatus status = status_of(facts.dwFileAttributes,
                                  (int64_t)join_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                                  times.ChangeTime, times.LastWriteTime);
    status.identity[0] = facts.dwVolumeSerialNumber;
    status.identity[1] = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow);
    return status;
}

/* GetFileAttributesEx makes this call, and drops the time of change. */
NTSTATUS NTAPI NtQueryFullAttributesFile(OBJECT_ATTRIBUTES *, FILE_NETWORK_OPEN_INFORMATION *);

/* Opens nothing, unless the path is a link or a device. */
FileStatus system_status(const char *path)
{
    g_autofree wchar_t *wide = system_wide_path(path);
    if (wcsncmp(wide, L"\\\\?\\", 4) != 0 || wcslen(wide) >= MAX_PATH_UNITS - 1)
        return system_full_status(path);
    wide[1] = L'?'; /* the kernel's form of the prefix */
    UNICODE_STRING name;
    RtlInitUnicodeString(&name, wide);
    OBJECT_ATTRIBUTES object = {
        .Length = sizeof object, .ObjectName = &name, .Attributes = OBJ_CASE_INSENSITIVE};
    FILE_NETWORK_OPEN_INFORMATION facts;
    const NTSTATUS result = NtQueryFullAttributesFile(&object, &facts);
    if (result < 0 && is_missing(RtlNtStatusToDosError(result)))
        return status_of_error(RtlNtStatusToDosError(result));
    if (result < 0 || facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
        return system_full_status(path);
    return status_of(facts.FileAttributes, facts.EndOfFile.QuadPart, facts.ChangeTime,
                     facts.LastWriteTime);
}

/* A junction is a link too, but a file that a cloud drive has yet to fetch is not. */
static bool is_link(const WIN32_FIND_DATAW *found)
{
    return found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found->dwReserved0);
}

/* The recycle bin and its like are hidden and belong to the system. */
static bool is_listed(const WIN32_FIND_DATAW *found)
{
    const DWORD private = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    return found->cFileName[0] != L'.' && (found->dwFileAttributes & private) != private;
}

static FolderEntry entry_of(const char *folder, const WIN32_FIND_DATAW *found)
{
    FolderEntry entry = {
        narrow(found->cFileName),
        found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? NODE_FOLDER : NODE_FILE,
        is_link(found),
    };
    if (entry.is_link) {
        g_autofree char *path = g_build_filename(folder, entry.name, NULL);
        entry.kind = system_status(path).kind;
    }
    return entry;
}

static void clear_entry(void *entry)
{
    g_free(((FolderEntry *)entry)->name);
}

GArray *system_list(const char *folder, GError **error)
{
    g_autofree char *pattern = g_build_filename(folder, "*", NULL);
    g_autofree wchar_t *wide = system_wide_path(pattern);
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileExW(wide, FindExInfoBasic, &found, FindExSearchNameMatch, NULL,
                                      FIND_FIRST_EX_LARGE_FETCH);
    const bool has_entries = listing != INVALID_HANDLE_VALUE;
    if (!has_entries && GetLastError() != ERROR_FILE_NOT_FOUND) { /* as for an empty drive */
        report(GetLastError(), error);
        return NULL;
    }
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(FolderEntry));
    g_array_set_clear_func(entries, clear_entry);
    for (bool has_more = has_entries; has_more; has_more = FindNextFileW(listing, &found)) {
        if (is_listed(&found)) {
            const FolderEntry entry = entry_of(folder, &found);
            g_array_append_val(entries, entry);
        }
    }
    if (has_entries)
        FindClose(listing);
    return entries;
}

static DWORD attributes_of(const char *path)
{
    g_autofree wchar_t *wide = system_wide_path(path);
    return GetFileAttributesW(wide);
}

char *system_follow_links(const char *path)
{
    g_autofree wchar_t *wide = system_wide_path(path);
    const DWORD attributes = is_device(wide) ? 0 : GetFileAttributesW(wide);
    HANDLE file = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT
                      ? open_handle(wide, FILE_READ_ATTRIBUTES, FILE_FLAG_BACKUP_SEMANTICS)
                      : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE)
        return g_strdup(path);
    g_autofree wchar_t *target = g_new0(wchar_t, MAX_PATH_UNITS);
    GetFinalPathNameByHandleW(file, target, MAX_PATH_UNITS, 0);
    CloseHandle(file);
    return *target ? path_from_wide(target) : g_strdup(path);
}

FILE *system_open_to_read(const char *path, GError **error)
{
    return stream_of(open_patiently(path, GENERIC_READ, error), "rb", error);
}

FILE *system_open_to_write(const char *path, GError **error)
{
    return stream_of(open_patiently(path, GENERIC_WRITE, error), "wb", error);
}

GError *system_write_fault(void)
{
    const DWORD code = (DWORD)_doserrno;
    const bool has_no_reader =
        code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED;
    return g_error_new_literal(
        G_FILE_ERROR, has_no_reader ? G_FILE_ERROR_PIPE : G_FILE_ERROR_FAILED, describe(code));
}

GBytes *system_map(const char *path, GError **error)
{
    FILE *stream = system_open_to_read(path, error);
    if (!stream)
        return NULL;
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(_fileno(stream), FALSE, error);
    (void)fclose(stream);
    return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}

static bool may_replace(const char *target, GError **error)
{
    const DWORD attributes = attributes_of(target);
    const DWORD code = GetLastError();
    const bool exists = attributes != INVALID_FILE_ATTRIBUTES;
    if (g_str_has_suffix(target, "/") || (exists && attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR, "Is a directory");
        return false;
    }
    if (exists && attributes & FILE_ATTRIBUTE_READONLY) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_ACCES, "it is marked read-only");
        return false;
    }
    /* After a colon, Windows would write to a hidden part of another file. */
    g_autofree char *absolute = system_absolute_path(target);
    if (strpbrk(absolute + MIN(strlen(absolute), strlen("C:")), "<>:\"|?*")) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                            "Windows allows none of < > : \" | ? * in a name");
        return false;
    }
    return exists || code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ||
           report(code, error);
}

/* NULL above a drive or a share. */
static char *parent_of(const char *path)
{
    g_autofree char *absolute = system_absolute_path(path);
    const char *below_root = g_path_skip_root(absolute);
    return below_root && *below_root ? g_path_get_dirname(absolute) : NULL;
}

/* Whether the nearest folder above `target` that exists takes a new file. */
static bool may_create(const char *target, GError **error)
{
    g_autofree char *folder = parent_of(target);
    if (!folder)
        return report(ERROR_PATH_NOT_FOUND, error);
    const DWORD attributes = attributes_of(folder);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return may_create(folder, error);
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR, "Not a directory");
        return false;
    }
    g_autofree wchar_t *wide = system_wide_path(folder);
    HANDLE handle = open_handle(wide, FILE_ADD_FILE, FILE_FLAG_BACKUP_SEMANTICS);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() != ERROR_ACCESS_DENIED || report(ERROR_ACCESS_DENIED, error);
    CloseHandle(handle);
    return true;
}

bool system_check_writable(const char *target, GError **error)
{
    return may_replace(target, error) && may_create(target, error);
}

/* A failure shows when the folder is used. */
static void make_folders(const char *folder)
{
    g_autofree wchar_t *wide = system_wide_path(folder);
    if (CreateDirectoryW(wide, NULL) || GetLastError() != ERROR_PATH_NOT_FOUND)
        return;
    g_autofree char *parent = parent_of(folder);
    if (parent) {
        make_folders(parent);
        CreateDirectoryW(wide, NULL);
    }
}

/* The access rights of the file, to g_free; NULL if it has none to read. */
static SECURITY_DESCRIPTOR *rights_of(const char *path)
{
    g_autofree wchar_t *wide = system_wide_path(path);
    DWORD size = 0;
    GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    g_autofree void *rights = g_malloc(size);
    return size && GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, rights, size, &size)
               ? g_steal_pointer(&rights)
               : NULL;
}

static HANDLE create_new(const wchar_t *wide, SECURITY_DESCRIPTOR *rights)
{
    SECURITY_ATTRIBUTES security = {sizeof security, rights, FALSE};
    return CreateFileW(wide, GENERIC_WRITE, SHARE_ALL, &security, CREATE_NEW, 0, NULL);
}

FILE *system_create_temporary(const char *target, char **temporary_path, GError **error)
{
    if (!may_replace(target, error))
        return NULL;
    uint64_t number = 0;
    system_random_bytes(&number, sizeof number);
    g_autofree char *name = g_strdup_printf(".lipsmith-%" G_GINT64_MODIFIER "x", number);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree wchar_t *wide = system_wide_path(path);
    g_autofree SECURITY_DESCRIPTOR *rights = rights_of(target);
    HANDLE file = create_new(wide, rights);
    if (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_PATH_NOT_FOUND) {
        make_folders(folder);
        file = create_new(wide, rights);
    }
    if (file == INVALID_HANDLE_VALUE) {
        report(GetLastError(), error);
        return NULL;
    }
    *temporary_path = g_steal_pointer(&path);
    return stream_of(file, "wb", error);
}

/* Windows denies a move over a file that is open anywhere, as it is for a moment in a scanner. */
static bool move_patiently(const char *source, const char *target, GError **error)
{
    g_autofree wchar_t *from = system_wide_path(source);
    g_autofree wchar_t *to = system_wide_path(target);
    for (DWORD wait_ms = 0; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING);) {
        const DWORD code = GetLastError();
        if (code != ERROR_ACCESS_DENIED && !is_in_use(code))
            return report(code, error);
        if (!wait_to_retry(&wait_ms)) {
            HANDLE file = open_handle(to, DELETE, 0);
            const bool is_denied =
                file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_ACCESS_DENIED;
            if (file != INVALID_HANDLE_VALUE)
                CloseHandle(file);
            return report(is_denied ? ERROR_ACCESS_DENIED : ERROR_SHARING_VIOLATION, error);
        }
    }
    return true;
}

bool system_replace(FILE *stream, const char *temporary_path, const char *target, GError **error)
{
    /* Waiting for the disk is worth its time only where a power cut could cost the old file. */
    const bool is_written =
        fflush(stream) == 0 &&
        (attributes_of(target) == INVALID_FILE_ATTRIBUTES || _commit(_fileno(stream)) == 0);
    const DWORD code = GetLastError();
    if (fclose(stream) != 0 || !is_written)
        return report(is_written ? GetLastError() : code, error);
    return move_patiently(temporary_path, target, error);
}

void system_remove(const char *path)
{
    g_autofree wchar_t *wide = system_wide_path(path);
    DeleteFileW(wide);
}

/* Windows cannot lock a folder, so a mutex is named after it. It ends with its last holder. */
FolderLock *system_lock(const char *folder)
{
    make_folders(folder);
    const FileStatus status = system_full_status(folder);
    g_autofree char *name =
        g_strdup_printf("Global\\lipsmith-%" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT,
                        status.identity[0], status.identity[1]);
    const FolderLock lock = {status.cause ? NULL : CreateMutexA(NULL, FALSE, name)};
    if (!lock.mutex)
        return NULL;
    WaitForSingleObject(lock.mutex, INFINITE);
    return g_memdup2(&lock, sizeof lock);
}

void system_unlock(FolderLock *lock)
{
    if (lock) {
        ReleaseMutex(lock->mutex);
        CloseHandle(lock->mutex);
    }
    g_free(lock);
}

/* ---- The process ---- */

/* Ctrl-C arrives on a thread of its own, which waits for the holders and lets no new one in. */
static _Thread_local unsigned hold_count;
static atomic_int holder_count;
static atomic_bool is_ending;

void system_hold_signals(void)
{
    if (hold_count++ > 0)
        return;
    holder_count++;
    if (is_ending) {
        holder_count--;
        Sleep(INFINITE);
    }
}

void system_release_signals(void)
{
    if (--hold_count == 0)
        holder_count--;
}

static void (*clean_up_before_end)(void);
static UINT former_code_page;

static void restore_console(void)
{
    if (former_code_page)
        SetConsoleOutputCP(former_code_page);
}

static BOOL WINAPI end_by_event(DWORD event)
{
    (void)event;
    is_ending = true;
    for (const ULONGLONG start_ms = GetTickCount64();
         holder_count > 0 && GetTickCount64() - start_ms < MAX_HOLD_MS;)
        Sleep(1);
    clean_up_before_end();
    restore_console();
    return TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

void system_start(void (*clean_up)(void))
{
    clean_up_before_end = clean_up;
    SetConsoleCtrlHandler(end_by_event, TRUE);
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        if (_fileno(streams[i]) >= 0)
            (void)_setmode(_fileno(streams[i]), _O_BINARY);
    (void)setvbuf(stderr, NULL, _IONBF, 0); /* as it is elsewhere, also in a pipe */
    if ((system_is_terminal(stdout) || system_is_terminal(stderr)) &&
        GetConsoleOutputCP() != CP_UTF8) {
        former_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        (void)atexit(restore_console);
    }
}

char **system_arguments(int *count, char **arguments)
{
    /* The C runtime's splitter. The shell's would cost loading the shell. */
    extern int __wgetmainargs(int *, wchar_t ***, wchar_t ***, int expands_wildcards, int *);
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    int start_mode = 0;
    if (__wgetmainargs(count, &wide, &environment, false, &start_mode) != 0)
        return arguments;
    char **texts = g_new0(char *, (size_t)*count + 1);
    for (int i = 0; i < *count; i++)
        texts[i] = narrow(wide[i]);
    system_tidy_path(texts[0]);
    return texts;
}

bool system_tidy_path(char *path)
{
    /* "My mod\" arrives with a quote in place of its backslash, and no name may hold a quote. */
    if (g_str_has_suffix(path, "\""))
        path[strlen(path) - 1] = '\\';
    make_plain(path);
    return !strstr(path, "\" ");
}

void system_write_error(const char *text)
{
    DWORD written = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, (DWORD)strlen(text), &written, NULL);
}

FILE *system_take_stderr(void)
{
    FILE *taken = _fileno(stderr) >= 0 ? _fdopen(_dup(_fileno(stderr)), "wb") : NULL;
    return taken && freopen("NUL", "w", stderr) ? taken : stderr;
}

bool system_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return _fileno(stream) >= 0 && GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

/* A program that starts us may give us a console of our own too, but it takes our output. */
bool system_owns_terminal(void)
{
    DWORD processes[2];
    return system_is_terminal(stdin) && system_is_terminal(stdout) && system_is_terminal(stderr) &&
           GetConsoleProcessList(processes, G_N_ELEMENTS(processes)) == 1;
}

bool system_open_browser(const char *url)
{
    enum { HIGHEST_ERROR = 32 };
    g_autofree wchar_t *wide = widen(url);
    return (INT_PTR)ShellExecuteW(NULL, L"open", wide, NULL, NULL, SW_SHOWNORMAL) > HIGHEST_ERROR;
}

void *system_loopback_address(uint16_t port)
{
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    return g_memdup2(&address, sizeof address);
}

bool system_random_bytes(void *bytes, size_t size)
{
    return RtlGenRandom(bytes, (ULONG)size);
}

/* ---- What is installed with the program ---- */

/* The program or the DLL that this code is in. */
static HMODULE own_module(void)
{
    extern IMAGE_DOS_HEADER __ImageBase;
    return (HMODULE)&__ImageBase;
}

char *system_bundled_path(const char *name)
{
    g_autofree wchar_t *wide = g_new0(wchar_t, MAX_PATH_UNITS);
    GetModuleFileNameW(own_module(), wide, MAX_PATH_UNITS);
    g_autofree char *module = path_from_wide(wide);
    g_autofree char *target = system_follow_links(module);
    g_autofree char *folder = g_path_get_dirname(target);
    return g_build_filename(folder, name, NULL);
}

/* Every library is linked in, and mk/windows.mk exports the functions that are found this way. */
void *system_find_function(const char *file_name, const char *name, GError **error)
{
    (void)file_name;
    void *function = __extension__(void *) GetProcAddress(own_module(), name);
    if (!function)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "this build lacks %s", name);
    return function;
}
