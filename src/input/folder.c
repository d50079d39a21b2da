#include "input/folder.h"

#include "audio/audio.h"
#include "base/error.h"
#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"
#include "input/file_name.h"
#include "input/line_text.h"
#include "input/text_file.h"

#include <stdlib.h>
#include <string.h>

/* Lossy encoders pad a recording by less than this. */
enum { SAME_LENGTH_CS = 5 };

typedef struct {
    char *path;
    char *name; /* of its line */
    FileKind kind;
} FoundRecording;

typedef struct {
    const char *root;
    GArray *recordings;
} FolderWalk;

static void recording_clear(gpointer recording)
{
    g_free(((FoundRecording *)recording)->path);
    g_free(((FoundRecording *)recording)->name);
}

static bool probe(const char *path, AudioInfo *info)
{
    return audio_probe(&(AudioSource){.path = path}, info, NULL);
}

/* An unknown extension leaves it to the content. A backup, such as take.wav.bak, is never one. */
static bool is_recording(const char *path, FileKind kind)
{
    if (kind != FILE_UNKNOWN)
        return file_kind_is_sound(kind);
    g_autofree char *stem = file_name_stem(path);
    AudioInfo info;
    return file_name_kind(stem) == FILE_UNKNOWN && !g_str_has_suffix(path, "~") &&
           probe(path, &info);
}

static void visit(const char *relative, NodeKind node, void *context)
{
    const FolderWalk *walk = context;
    g_autofree char *path = path_join(walk->root, relative);
    const FileKind kind = file_name_kind(path);
    if (node != NODE_FOLDER && node != NODE_STREAM && is_recording(path, kind)) {
        g_autofree char *stem = file_name_stem(relative);
        const FoundRecording recording = {g_steal_pointer(&path), text_from_file_name(stem), kind};
        g_array_append_val(walk->recordings, recording);
    }
}

static int compare_recordings(gconstpointer first_pointer, gconstpointer second_pointer)
{
    const FoundRecording *first = first_pointer;
    const FoundRecording *second = second_pointer;
    const int order = strcmp(first->name, second->name);
    if (order != 0)
        return order;
    return first->kind != second->kind ? (int)first->kind - (int)second->kind
                                       : strcmp(first->path, second->path);
}

static GArray *recordings_new(void)
{
    GArray *recordings = g_array_new(FALSE, FALSE, sizeof(FoundRecording));
    g_array_set_clear_func(recordings, recording_clear);
    return recordings;
}

static void compare_lengths(const char *taken, const char *other, GPtrArray *warnings)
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

static Line *line_of(const FoundRecording *recording, FileFinder *finder,
                     const InputOptions *options)
{
    Line *line = g_new0(Line, 1);
    line->name = g_strdup(recording->name);
    line->language = options->language;
    line->audio_path = g_strdup(recording->path);
    line->origin = g_strdup(recording->path);
    line_read_transcript(line, finder, options->encoding);
    return line;
}

static bool differ_only_in_format(const FoundRecording *first, const FoundRecording *second)
{
    g_autofree char *first_stem = file_name_stem(first->path);
    g_autofree char *second_stem = file_name_stem(second->path);
    return strcmp(first_stem, second_stem) == 0;
}

/* By name. Of the files of one line, the preferred one is taken. */
static GPtrArray *lines_of(GArray *recordings, const InputOptions *options, GPtrArray *warnings)
{
    g_array_sort(recordings, compare_recordings);
    g_autoptr(FileFinder) finder = file_finder_new();
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    const FoundRecording *taken = NULL;
    for (guint i = 0; i < recordings->len; i++) {
        const FoundRecording *recording = &g_array_index(recordings, FoundRecording, i);
        if (taken && differ_only_in_format(taken, recording)) {
            Line *line = lines->pdata[lines->len - 1];
            if (path_has_suffix(taken->path, ".wav") && path_has_suffix(recording->path, ".ogg") &&
                !line->other_audio_path)
                line->other_audio_path = g_strdup(recording->path);
            else
                compare_lengths(taken->path, recording->path, warnings);
        } else {
            taken = recording;
            g_ptr_array_add(lines, line_of(recording, finder, options));
        }
    }
    return lines;
}

GPtrArray *folder_find_lines(const char *folder, const InputOptions *options, GPtrArray *warnings,
                             GError **error)
{
    g_autoptr(GArray) recordings = recordings_new();
    tree_walk_avoiding(folder, options->copies, visit, &(FolderWalk){folder, recordings}, warnings);
    if (recordings->len > 0)
        return lines_of(recordings, options, warnings);
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                "%s: there is no recording (WAV, Ogg, FLAC, MP3 or AIFF) in this folder", folder);
    return NULL;
}

/* Transcripts may be among them, as after `*` or when all of a folder's files are dropped. */
static bool add_named(GArray *recordings, const char *path, GError **error)
{
    const FileStatus status = file_status(path);
    const FileKind kind = file_name_kind(path);
    if (status.cause) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s: %s", path, status.cause);
        return false;
    }
    g_autofree char *transcript_stem = transcript_path_stem(path);
    if (status.kind != NODE_FILE || (kind == FILE_TEXT && !transcript_stem)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "%s is not a recording; a folder, a sheet or a mod must be the only input",
                    path);
        return false;
    }
    if (!transcript_stem) {
        const FoundRecording recording = {g_strdup(path), file_name_line(path), kind};
        g_array_append_val(recordings, recording);
    }
    return true;
}

static char *lower_stem(const char *path)
{
    g_autofree char *stem = transcript_path_stem(path);
    if (!stem)
        stem = file_name_stem(path);
    return g_ascii_strdown(stem, -1);
}

GPtrArray *several_find_lines(const InputOptions *options, GPtrArray *warnings, GError **error)
{
    const GPtrArray *paths = options->several;
    g_autoptr(GArray) recordings = recordings_new();
    for (guint i = 0; i < paths->len; i++)
        if (!add_named(recordings, paths->pdata[i], error))
            return NULL;
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < recordings->len; i++)
        g_hash_table_add(stems, lower_stem(g_array_index(recordings, FoundRecording, i).path));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *stem = lower_stem(path);
        if (!g_hash_table_contains(stems, stem)) {
            g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                        "%s belongs to none of the recordings; a transcript has its recording's "
                        "name, and stands beside it",
                        path);
            return NULL;
        }
    }
    return lines_of(recordings, options, warnings);
}
