#include "input/line_text.h"

#include "base/error.h"
#include "base/limits.h"
#include "files/file.h"
#include "files/path.h"
#include "input/file_name.h"
#include "input/text_file.h"
#include "input/timed_text.h"

#include <string.h>

/* Notepad doubles the extension where Windows hides it, and some tools add theirs to the
 * recording's. Reading a word processor's file fails with a message that says how to save it, which
 * serves the user better than "no transcript". */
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

static void read_transcript(Line *line, const char *path, const char *encoding)
{
    enum { MAX_TIMED_BYTES = 16 * MAX_TRANSCRIPT_BYTES };
    const bool is_named_timed = file_name_kind(path) == FILE_TIMED_TEXT;
    g_autofree char *text = text_file_read(
        path, encoding, is_named_timed ? MAX_TIMED_BYTES : MAX_TRANSCRIPT_BYTES, &line->fault);
    if (!text)
        return;
    g_autofree char *words = !is_named_timed                 ? timed_text_from_any(text)
                             : path_has_suffix(path, ".lab") ? timed_text_from_labels(text)
                                                             : timed_text_from_subtitles(text);
    line->has_timed_transcript = words != NULL;
    line_set_transcript(line, words ? words : text);
}

char *transcript_path_stem(const char *path)
{
    size_t longest = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++)
        if (path_has_suffix(path, SUFFIXES[i]))
            longest = MAX(longest, strlen(SUFFIXES[i]));
    return longest > 0 ? g_strndup(path, strlen(path) - longest) : NULL;
}

void line_read_transcript(Line *line, FileFinder *finder, const char *encoding)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        g_autofree char *path = path_beside(line, finder, SUFFIXES[i]);
        if (!is_worth_opening(path))
            continue;
        read_transcript(line, path, encoding);
        line->transcript_path = g_steal_pointer(&path);
        return;
    }
    line->transcript_path = path_beside(line, finder, SUFFIXES[0]);
}
