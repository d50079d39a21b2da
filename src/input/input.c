#include "input/input.h"

#include "base/error.h"
#include "files/file.h"
#include "input/file_name.h"
#include "input/folder.h"
#include "input/line_text.h"
#include "input/sheet_lines.h"
#include "input/text_file.h"

#include <stdbool.h>
#include <string.h>

enum { MAX_PIPE_BYTES = 1 << 30 };

static bool is_standard_input(const char *path)
{
    return strcmp(path, "-") == 0;
}

static char *read_argument(const char *option, const char *value, const InputOptions *options,
                           GError **error)
{
    char *text = text_from_bytes(value, strlen(value), options->encoding, error);
    if (!text)
        g_prefix_error(error, "%s: ", option);
    return text;
}

/* A pipe is read whole, since decoders need to seek. */
static bool read_pipe(Line *line, const char *path, GError **error)
{
    line->audio_bytes = is_standard_input(path) ? stream_read(stdin, MAX_PIPE_BYTES, error)
                                                : file_read(path, MAX_PIPE_BYTES, error);
    if (!line->audio_bytes)
        g_prefix_error(error, "%s: ", line->origin);
    return line->audio_bytes != NULL;
}

static Line *read_recording(const char *path, bool is_pipe, const InputOptions *options,
                            GError **error)
{
    g_autoptr(Line) line = g_new0(Line, 1);
    line->language = options->language;
    line->audio_path = g_strdup(is_standard_input(path) ? "standard input" : path);
    line->origin = g_strdup(line->audio_path);
    line->name = options->name ? read_argument("--name", options->name, options, error)
                               : file_name_line(is_standard_input(path) ? "stdin" : path);
    if (!line->name || (is_pipe && !read_pipe(line, path, error)))
        return NULL;
    if (options->text) {
        g_autofree char *text = read_argument("--text", options->text, options, error);
        if (!text)
            return NULL;
        line_set_transcript(line, text);
    } else if (!is_standard_input(path)) {
        g_autoptr(FileFinder) finder = file_finder_new();
        line_read_transcript(line, finder, options->encoding);
    }
    return g_steal_pointer(&line);
}

static GPtrArray *alone(Line *line)
{
    if (!line)
        return NULL;
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    g_ptr_array_add(lines, line);
    return lines;
}

/* For a file that could not be read as a sheet, and may be some recording's transcript instead. */
static void suggest_recording(const char *path, GError **error)
{
    g_autofree char *stem = transcript_path_stem(path);
    g_autoptr(FileFinder) finder = file_finder_new();
    g_autofree char *recording = stem ? file_finder_find(finder, ".", stem) : NULL;
    if (recording && file_is_regular(recording))
        g_prefix_error(error,
                       "if %s is a transcript, name its recording, %s. It is no sheet: ", path,
                       recording);
}

static GPtrArray *read_sheet(const char *path, const InputOptions *options, GPtrArray *warnings,
                             GError **error)
{
    if (options->recordings && !file_is_folder(options->recordings)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "--recordings: %s is not a folder",
                    options->recordings);
        return NULL;
    }
    g_autoptr(Sheet) sheet = sheet_open(path, options->encoding, HEADER_NAMED_TEXT, error);
    if (!sheet) {
        suggest_recording(path, error);
        return NULL;
    }
    if (sheet->warning)
        g_ptr_array_add(warnings, g_strdup(sheet->warning));
    return sheet_find_lines(sheet, options);
}

GPtrArray *input_find_lines(const char *path, const InputOptions *options, GPtrArray *warnings,
                            GError **error)
{
    if (options->several)
        return several_find_lines(options, warnings, error);
    if (is_standard_input(path))
        return alone(read_recording(path, true, options, error));
    const FileStatus status = file_status(path);
    if (status.cause) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s: %s", path, status.cause);
        return NULL;
    }
    const bool is_folder = status.kind == NODE_FOLDER;
    const FileKind kind = file_name_kind(path);
    if (!is_folder && kind == FILE_TIMED_TEXT) {
        g_set_error(
            error, FAULT_DOMAIN, FAULT_USAGE,
            "%s is a transcript; name its recording, which has the same name and stands beside it",
            path);
        return NULL;
    }
    if (!is_folder && kind != FILE_TEXT)
        return alone(read_recording(path, status.kind == NODE_STREAM, options, error));
    if (options->text || options->name) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "--text and --name are for a single recording, but %s is a %s", path,
                    is_folder ? "folder" : "sheet");
        return NULL;
    }
    return (is_folder ? folder_find_lines : read_sheet)(path, options, warnings, error);
}
