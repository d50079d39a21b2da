#include "input/line_text.h"

#include "base/error.h"
#include "base/limits.h"
#include "files/file.h"
#include "files/path.h"
#include "input/file_name.h"
#include "input/text_file.h"
#include "input/timed_text.h"

#include <string.h>

/* Notepad doubles the extension where Windows hides it, and tools add theirs to the recording's.
 * Reading one of the last three fails with a message that says how to save it, which serves the
 * user better than "no transcript". */
static const char *const SUFFIXES[] = {".txt", ".txt.txt", ".wav.txt", ".ogg.txt", ".lab",
                                       ".srt", ".vtt",     ".docx",    ".odt",     ".rtf"};

void line_set_transcript(Line *line, const char *text)
{
    if (strlen(text) > MAX_TRANSCRIPT_BYTES) {
        g_set_error(&line->fault, FAULT_DOMAIN, FAULT_LIMIT,
                    "the transcript is larger than the limit of %d KiB; split the line",
                    MAX_TRANSCRIPT_BYTES / 1024);
        return;
    }
    g_autofree char *trimmed = text_trimmed(text, strlen(text));
    if (*trimmed)
        line->transcript = g_steal_pointer(&trimmed);
}

static char *path_beside(const Line *line, FileFinder *finder, const char *suffix)
{
    g_autofree char *folder = g_path_get_dirname(line->audio_path);
    g_autofree char *recording = g_path_get_basename(line->audio_path);
    g_autofree char *stem = file_name_stem(recording);
    g_autofree char *name = g_strconcat(stem, suffix, NULL);
    return file_finder_find(finder, folder, name);
}

/* Opening a pipe would wait for ever. A broken link is opened, so that it is reported. */
static bool is_worth_opening(const char *path)
{
    return file_is_regular(path) || file_is_broken_link(path);
}

static char *read_words(const char *path, const char *encoding, GError **error)
{
    enum { MAX_TIMED_BYTES = 16 * MAX_TRANSCRIPT_BYTES };
    const bool is_labels = path_has_suffix(path, ".lab");
    if (!is_labels && !path_has_suffix(path, ".srt") && !path_has_suffix(path, ".vtt"))
        return text_file_read(path, encoding, MAX_TRANSCRIPT_BYTES, error);
    g_autofree char *text = text_file_read(path, encoding, MAX_TIMED_BYTES, error);
    if (!text)
        return NULL;
    return is_labels ? timed_text_from_labels(text) : timed_text_from_subtitles(text);
}

void line_read_transcript(Line *line, FileFinder *finder, const char *encoding)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        g_autofree char *path = path_beside(line, finder, SUFFIXES[i]);
        if (!is_worth_opening(path))
            continue;
        g_autofree char *text = read_words(path, encoding, &line->fault);
        if (text)
            line_set_transcript(line, text);
        line->transcript_path = g_steal_pointer(&path);
        return;
    }
    line->transcript_path = path_beside(line, finder, SUFFIXES[0]);
}
