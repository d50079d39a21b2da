#include "cli/watch.h"

#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"
#include "input/file_name.h"
#include "quake/stamp.h"

/* Looking takes at most one part in IDLE_FACTOR of the time. */
enum { MIN_INTERVAL_US = 200000, IDLE_FACTOR = 20 };

struct Watch {
    GPtrArray *folders;
    GHashTable *states; /* by canonical path */
};

static GHashTable *states_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Watch *watch_new(void)
{
    Watch *watch = g_new(Watch, 1);
    watch->folders = g_ptr_array_new_with_free_func(g_free);
    watch->states = states_new();
    return watch;
}

void watch_free(Watch *watch)
{
    g_ptr_array_unref(watch->folders);
    g_hash_table_unref(watch->states);
    g_free(watch);
}

static void note_file(GHashTable *states, const char *path)
{
    if (!g_hash_table_contains(states, path))
        g_hash_table_insert(states, g_strdup(path), file_version(path));
}

static void note_folder(void *folder, void *states)
{
    g_autoptr(GPtrArray) paths = tree_list(folder, "", true);
    for (guint i = 0; i < paths->len; i++)
        if (file_name_kind(paths->pdata[i]) != FILE_UNKNOWN || path_is_game_file(paths->pdata[i]) ||
            path_is_archive(paths->pdata[i]))
            note_file(states, paths->pdata[i]);
}

void watch_add(Watch *watch, const char *path)
{
    if (!path || !*path)
        return;
    g_autofree char *canonical = system_absolute_path(path);
    if (!file_is_folder(canonical)) {
        note_file(watch->states, canonical);
        return;
    }
    note_folder(canonical, watch->states);
    g_ptr_array_add(watch->folders, g_steal_pointer(&canonical));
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
    g_ptr_array_foreach(watch->folders, note_folder, states);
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
