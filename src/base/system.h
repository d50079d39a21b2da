/* All that differs between operating systems, done in system_posix.c and in system_windows.c. Paths
 * have forward slashes. An error is of G_FILE_ERROR, and its message is the bare cause, such as
 * "Permission denied". */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* ---- Files ---- */

typedef enum {
    NODE_MISSING, /* also a link that leads nowhere */
    NODE_UNREACHABLE,
    NODE_FILE,
    NODE_FOLDER,
    NODE_STREAM, /* a device or a pipe */
} NodeKind;

typedef struct {
    NodeKind kind;
    const char *cause; /* why it is missing or unreachable */
    int64_t size;
    int64_t changed_ns;   /* differs after any change, even if the file's date is set back */
    uint64_t identity[2]; /* the same by whichever path it is reached */
} FileStatus;

typedef struct {
    char *name;
    NodeKind kind; /* of what a link leads to */
    bool is_link;
} FolderEntry;

/* Both follow links. The first leaves the identity 0 where learning it would take much longer. */
FileStatus system_status(const char *path);
FileStatus system_full_status(const char *path);

/* An array of FolderEntry in no order, without those whose names start with a dot. */
GArray *system_list(const char *folder, GError **error);

/* These two are the caller's to g_free. The file at the end of the links need not exist. */
char *system_absolute_path(const char *path);
char *system_follow_links(const char *path);

FILE *system_open_to_read(const char *path, GError **error);
GBytes *system_map(const char *path, GError **error);

/* For a device or a pipe. */
FILE *system_open_to_write(const char *path, GError **error);

/* Why the calling thread's last fwrite or fflush failed; G_FILE_ERROR_PIPE if its reader has left.
 */
GError *system_write_fault(void);

/* Whether `target`, which is no link, could be created or replaced. Creates nothing. */
bool system_check_writable(const char *target, GError **error);

/* A new hidden file beside `target`, with the owner and permissions of the file that is there.
 * Makes missing folders. `*temporary_path` is the caller's to g_free. */
FILE *system_create_temporary(const char *target, char **temporary_path, GError **error);

/* Closes `stream` in any case, and puts its file in the place of `target` in one step. */
bool system_replace(FILE *stream, const char *temporary_path, const char *target, GError **error);

void system_remove(const char *path);

/* Makes the folder, and waits until no other thread or process holds its lock. NULL, where the
 * folder cannot be locked, may be unlocked too. */
typedef struct FolderLock FolderLock;
FolderLock *system_lock(const char *folder);
void system_unlock(FolderLock *lock);

/* ---- The process ---- */

/* Between these, which nest, Ctrl-C and the like wait for the calling thread. Threads that it
 * starts meanwhile never take a signal. */
void system_hold_signals(void);
void system_release_signals(void);

/* Readies the standard streams for exact bytes and UTF-8, and makes a closed pipe or a full disk a
 * failed write. When Ctrl-C or the like ends the process, `clean_up` runs first; it may call only
 * system_remove and system_write_error. */
void system_start(void (*clean_up)(void));

/* The arguments of main, in the encoding of paths: UTF-8 on Windows. They last to the end. */
char **system_arguments(int *count, char **arguments);

/* Turns a path as the user gave it into one with forward slashes. False if it has swallowed the
 * arguments after it, as "My mod\" does on Windows. */
bool system_tidy_path(char *path);

/* To standard error, with no buffer. */
void system_write_error(const char *text);

/* Standard error as a stream of its own. What libraries print there is dropped from now on. */
FILE *system_take_stderr(void);

bool system_is_terminal(FILE *stream);

/* Whether the terminal was opened for this process alone, as by a double click, and ends with it.
 */
bool system_owns_terminal(void);

/* Returns at once. False if no browser could be started. */
bool system_open_browser(const char *url);

/* A struct sockaddr for that port of 127.0.0.1, to g_free. */
void *system_loopback_address(uint16_t port);

/* Up to 256 bytes that nobody can guess. */
bool system_random_bytes(void *bytes, size_t size);

/* ---- What is installed with the program ---- */

/* The path of `name` beside the program or library, to g_free. NULL on a system where data is
 * installed apart from it. */
char *system_bundled_path(const char *name);

/* The function `name` of the library `file_name`, which is loaded for good on first use. */
void *system_find_function(const char *file_name, const char *name, GError **error);
