#include "input/folder.h"

#include "audio/audio.h"
#include "base/error.h"
#include "input/file_name.h"
#include "input/line_text.h"
#include "input/text_file.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

/* Lossy encoders pad a recording by less than this. */
enum { SAME_LENGTH_CS = 5 };

typedef struct {
    char *path;
    char *name; /* of its line */
    FileKind kind;
} Recording;

typedef struct {
    const char *root;
    GQueue pending;      /* folders, relative to the root */
    GHashTable *visited; /* "device:inode" of each folder */
    GArray *recordings;
    GPtrArray *warnings;
} Walk;

static void recording_clear(gpointer recording)
{
    g_free(((Recording *)recording)->path);
    g_free(((Recording *)recording)->name);
}

static bool probe(const char *path, AudioInfo *info)
{
    return audio_probe(&(AudioSource){.path = path}, info, NULL);
}

/* Under an unknown extension content decides, but for backups such as take.wav.bak or take.wav~. */
static bool is_recording(const char *path, FileKind kind)
{
    if (kind != FILE_UNKNOWN)
        return kind != FILE_TEXT;
    g_autofree char *stem = file_name_stem(path);
    AudioInfo info;
    return file_name_kind(stem) == FILE_UNKNOWN && !g_str_has_suffix(path, "~") &&
           probe(path, &info);
}

static void visit_entry(Walk *walk, const char *relative)
{
    g_autofree char *path = g_build_filename(walk->root, relative, NULL);
    const FileKind kind = file_name_kind(path);
    GStatBuf status;
    const bool exists = g_stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        /* Links wait until last, so that a folder goes by its own name if it has one. */
        if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            g_queue_push_tail(&walk->pending, g_strdup(relative));
        else
            g_queue_push_head(&walk->pending, g_strdup(relative));
    } else if ((!exists || S_ISREG(status.st_mode)) && is_recording(path, kind)) {
        g_autofree char *stem = file_name_stem(relative);
        const Recording recording = {g_steal_pointer(&path), text_from_file_name(stem), kind};
        g_array_append_val(walk->recordings, recording);
    }
}

static bool is_first_visit(Walk *walk, const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) != 0 ||
           g_hash_table_add(walk->visited, g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev,
                                                           (uintmax_t)status.st_ino));
}

static int compare_paths(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static void visit_folder(Walk *walk, const char *relative)
{
    g_autofree char *path = g_build_filename(walk->root, relative, NULL);
    if (!is_first_visit(walk, path))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &error);
    if (!folder) {
        g_ptr_array_add(walk->warnings, g_strdup(error->message));
        return;
    }
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; (name = g_dir_read_name(folder));)
        if (name[0] != '.')
            g_ptr_array_add(entries, g_build_filename(relative, name, NULL));
    g_ptr_array_sort(entries, compare_paths);
    for (guint i = 0; i < entries->len; i++)
        visit_entry(walk, entries->pdata[i]);
}

static int compare_recordings(gconstpointer first_pointer, gconstpointer second_pointer)
{
    const Recording *first = first_pointer;
    const Recording *second = second_pointer;
    const int order = strcmp(first->name, second->name);
    if (order != 0)
        return order;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : strcmp(first->path, second->path);
}

/* By name, and the preferred file of each line first. */
static GArray *find_recordings(const char *root, GPtrArray *warnings)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {root, G_QUEUE_INIT, visited, g_array_new(FALSE, FALSE, sizeof(Recording)),
                 warnings};
    g_array_set_clear_func(walk.recordings, recording_clear);
    visit_folder(&walk, "");
    while (!g_queue_is_empty(&walk.pending)) {
        g_autofree char *relative = g_queue_pop_head(&walk.pending);
        visit_folder(&walk, relative);
    }
    g_array_sort(walk.recordings, compare_recordings);
    return walk.recordings;
}

void folder_compare_lengths(const char *taken, const char *other, GPtrArray *warnings)
{
    AudioInfo taken_info;
    AudioInfo other_info;
    if (!probe(taken, &taken_info) || !probe(other, &other_info) ||
        abs((int)taken_info.length_cs - (int)other_info.length_cs) <= SAME_LENGTH_CS)
        return;
    g_ptr_array_add(warnings, g_strdup_printf("%s lasts %.2f s but %s lasts %.2f s; the first was "
                                              "used, so export the other again or delete it",
                                              taken, taken_info.length_cs / 100.0, other,
                                              other_info.length_cs / 100.0));
}

static Line *line_of(const Recording *recording, FileFinder *finder, const InputOptions *options)
{
    Line *line = g_new0(Line, 1);
    line->name = g_strdup(recording->name);
    line->language = options->language;
    line->audio_path = g_strdup(recording->path);
    line->origin = g_strdup(recording->path);
    line_read_transcript(line, finder, options->encoding);
    return line;
}

GPtrArray *folder_find_lines(const char *folder, const InputOptions *options, GPtrArray *warnings,
                             GError **error)
{
    g_autoptr(GArray) recordings = find_recordings(folder, warnings);
    if (recordings->len == 0) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "%s: there is no recording (WAV, Ogg, FLAC, MP3 or AIFF) in this folder",
                    folder);
        return NULL;
    }
    g_autoptr(FileFinder) finder = file_finder_new();
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    const Recording *taken = NULL;
    for (guint i = 0; i < recordings->len; i++) {
        const Recording *recording = &g_array_index(recordings, Recording, i);
        if (taken && strcmp(taken->name, recording->name) == 0) {
            folder_compare_lengths(taken->path, recording->path, warnings);
        } else {
            taken = recording;
            g_ptr_array_add(lines, line_of(recording, finder, options));
        }
    }
    return lines;
}
