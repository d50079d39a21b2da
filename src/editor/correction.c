#include "editor/correction.h"

#include "base/error.h"
#include "base/limits.h"
#include "editor/mod_text.h"
#include "files/file.h"
#include "files/output.h"
#include "files/path.h"
#include "input/file_name.h"
#include "input/sheet_edit.h"
#include "input/text_file.h"
#include "project/dictionary.h"
#include "update/soundness.h"

#include <string.h>

enum { MAX_FILE_BYTES = 256 * 1024 * 1024 };

/* Subtitles and labels hold times too, so NAME.txt is written beside them, and then wins. */
static char *transcript_path_of(const Line *line)
{
    if (path_has_suffix(line->transcript_path, ".txt"))
        return g_strdup(line->transcript_path);
    g_autofree char *folder = g_path_get_dirname(line->audio_path);
    g_autofree char *recording = g_path_get_basename(line->audio_path);
    g_autofree char *stem = file_name_stem(recording);
    return g_strconcat(folder, "/", stem, ".txt", NULL);
}

static char *find_sheet_place(const Line *line, GError **error)
{
    if (!path_has_suffix(line->sheet_path, ".xlsx"))
        return g_strdup_printf("row %zu of %s", line->sheet_row, line->sheet_path);
    fail_for_usage(error,
                   "lipsmith does not write workbooks. Correct row %zu of %s in your spreadsheet",
                   line->sheet_row, line->sheet_path);
    return NULL;
}

char *correction_find_place(const Desk *desk, GError **error)
{
    const Line *line = desk->look.result->line;
    if (line->has_timed_transcript && path_has_suffix(line->transcript_path, ".txt")) {
        fail_for_usage(error, "%s holds times too, which would be lost. Correct it there",
                       line->transcript_path);
        return NULL;
    }
    if (line->transcript_path)
        return transcript_path_of(line);
    if (line->sheet_path)
        return find_sheet_place(line, error);
    if (desk->project->mod)
        return mod_text_find_place(desk, error);
    fail_for_usage(error,
                   "it was given with --text. Put it in NAME.txt beside the recording instead");
    return NULL;
}

static bool write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return bytes &&
           output_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* A file that does not exist is empty. */
static GBytes *read_bytes(const char *path, GError **error)
{
    GBytes *bytes = file_exists(path) ? file_read(path, MAX_FILE_BYTES, error) : g_bytes_new("", 0);
    if (!bytes)
        g_prefix_error(error, "%s: ", path);
    return bytes;
}

/* In UTF-8, which needs no option to be read back. */
static bool store_in_transcript(const Line *line, const char *text, GError **error)
{
    g_autofree char *path = transcript_path_of(line);
    g_autofree char *contents = g_strconcat(text, "\n", NULL);
    return output_write(path, contents, strlen(contents), error);
}

/* Once stored, a text that `generate` refuses would have cost the old one and failed the line. */
static bool check_text(const Result *result, const char *text, GError **error)
{
    if (strlen(text) >= MAX_TRANSCRIPT_BYTES)
        return fail_for_usage(error, "a text may have up to %d KiB", MAX_TRANSCRIPT_BYTES / 1024);
    Result trial = {.line = result->line};
    if (soundness_check_text(&trial, text, &(const char *){result->transcript}, 1))
        return true;
    g_propagate_error(error, trial.fault);
    return false;
}

bool correction_store_text(const Desk *desk, const char *text, GError **error)
{
    const Line *line = desk->look.result->line;
    g_autofree char *place = correction_find_place(desk, error);
    if (!place || !check_text(desk->look.result, text, error))
        return false;
    if (line->transcript_path)
        return store_in_transcript(line, text, error);
    if (!line->sheet_path)
        return mod_text_store(desk, text, error);
    G_GNUC_UNUSED g_autoptr(OutputLock) lock = output_lock_one(line->sheet_path);
    g_autoptr(GBytes) sheet = read_bytes(line->sheet_path, error);
    g_autoptr(GBytes) revised =
        sheet ? sheet_replace_text(sheet, line, text, desk->options.project->input.encoding, error)
              : NULL;
    return write_bytes(line->sheet_path, revised, error);
}

bool correction_store_pronunciation(const Desk *desk, const char *word, const char *phonemes,
                                    GError **error)
{
    const char *path = desk->options.dictionary;
    if (!path)
        return fail_for_usage(error,
                              "there is no dictionary; start lipsmith with --dictionary FILE");
    G_GNUC_UNUSED g_autoptr(OutputLock) lock = output_lock_one(path);
    g_autoptr(GBytes) dictionary = read_bytes(path, error);
    g_autoptr(GBytes) revised =
        dictionary ? dictionary_with_entry(dictionary, desk->options.project->input.encoding, word,
                                           phonemes, error)
                   : NULL;
    return write_bytes(path, revised, error);
}
