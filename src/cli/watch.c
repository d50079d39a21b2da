#include "cli/watch.h"

#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"
#include "input/file_name.h"
#include "quake/stamp.h"

/* Looking takes at most one part in IDLE_FACTOR of the time. */
enum { MIN_INTERVAL_US = 200000, IDLE_FACTOR = 20 };

typedef struct {
    char *path;
    WatchFilter *matters;
    bool descends;
} WatchedFolder;

struct Watch {
    GHashTable *folders; /* a set of WatchedFolder */
    GHashTable *states;  /* by canonical path */
};

static guint folder_hash(const void *folder)
{
    return g_str_hash(((const WatchedFolder *)folder)->path);
}

static gboolean folder_equal(const void *first_pointer, const void *second_pointer)
{
    const WatchedFolder *first = first_pointer;
    const WatchedFolder *second = second_pointer;
    return g_str_equal(first->path, second->path) && first->matters == second->matters &&
           first->descends == second->descends;
}

static void folder_free(void *folder)
{
    g_free(((WatchedFolder *)folder)->path);
    g_free(folder);
}

static GHashTable *states_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Watch *watch_new(void)
{
    Watch *watch = g_new(Watch, 1);
    watch->folders = g_hash_table_new_full(folder_hash, folder_equal, folder_free, NULL);
    watch->states = states_new();
    return watch;
}

void watch_free(Watch *watch)
{
    g_hash_table_unref(watch->folders);
    g_hash_table_unref(watch->states);
    g_free(watch);
}

static void note_file(GHashTable *states, const char *path)
{
    if (!g_hash_table_contains(states, path))
        g_hash_table_insert(states, g_strdup(path), file_version(path));
}

static void note_folder(const WatchedFolder *folder, GHashTable *states)
{
    g_autoptr(GPtrArray) paths = tree_list(folder->path, "", folder->descends);
    for (guint i = 0; i < paths->len; i++)
        if (folder->matters(paths->pdata[i]))
            note_file(states, paths->pdata[i]);
}

void watch_add_folder(Watch *watch, const char *path, WatchFilter *matters, bool descends)
{
    g_autofree char *absolute = system_absolute_path(path);
    WatchedFolder folder = {absolute, matters, descends};
    if (g_hash_table_contains(watch->folders, &folder))
        return;
    note_folder(&folder, watch->states);
    folder.path = g_steal_pointer(&absolute);
    g_hash_table_add(watch->folders, g_memdup2(&folder, sizeof folder));
}

static bool may_be_input(const char *path)
{
    return file_name_kind(path) != FILE_UNKNOWN || path_is_game_file(path) || path_is_archive(path);
}

void watch_add(Watch *watch, const char *path)
{
    if (!path || !*path)
        return;
    g_autofree char *absolute = system_absolute_path(path);
    if (file_is_folder(absolute))
        watch_add_folder(watch, absolute, may_be_input, true);
    else
        note_file(watch->states, absolute);
}

void watch_excuse(Watch *watch, const char *path)
{
    g_hash_table_insert(watch->states, system_absolute_path(path), file_version(path));
}

static Digest digest_states(GHashTable *states)
{
    Digest sum = 0;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, states);
    for (void *path, *state; g_hash_table_iter_next(&iterator, &path, &state);)
        sum += (digest_of(path) | 1) * digest_of(state);
    return sum;
}

static Digest look(const Watch *watch)
{
    g_autoptr(GHashTable) states = states_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, watch->states);
    for (void *path; g_hash_table_iter_next(&iterator, &path, NULL);)
        note_file(states, path);
    g_hash_table_iter_init(&iterator, watch->folders);
    for (void *folder; g_hash_table_iter_next(&iterator, &folder, NULL);)
        note_folder(folder, states);
    return digest_states(states);
}

void watch_wait(const Watch *watch)
{
    const Digest known = digest_states(watch->states);
    for (Digest previous = known;;) {
        gint64 start_us = g_get_monotonic_time();
        Digest present = look(watch);
        if (present != known && present == previous)
            return;
        previous = present;
        g_usleep((gulong)MAX(MIN_INTERVAL_US, IDLE_FACTOR * (g_get_monotonic_time() - start_us)));
    }
}
