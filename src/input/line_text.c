#include "input/line_text.h"

#include "base/error.h"
#include "base/limits.h"
#include "input/file_name.h"
#include "input/text_file.h"

#include <string.h>

void line_set_transcript(Line *line, const char *text)
{
    if (strlen(text) > MAX_TRANSCRIPT_BYTES) {
        g_set_error(&line->fault, FAULT_DOMAIN, FAULT_LIMIT,
                    "the transcript is larger than the limit of %d KiB; split the line",
                    MAX_TRANSCRIPT_BYTES / 1024);
        return;
    }
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (*trimmed)
        line->transcript = g_steal_pointer(&trimmed);
}

void line_read_transcript(Line *line, FileFinder *finder, const char *encoding)
{
    g_autofree char *folder = g_path_get_dirname(line->audio_path);
    g_autofree char *recording = g_path_get_basename(line->audio_path);
    g_autofree char *stem = file_name_stem(recording);
    g_autofree char *name = g_strconcat(stem, ".txt", NULL);
    line->transcript_path = file_finder_find(finder, folder, name);
    if (!g_file_test(line->transcript_path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return;
    g_autofree char *text =
        text_file_read(line->transcript_path, encoding, MAX_TRANSCRIPT_BYTES, &line->fault);
    if (text)
        line_set_transcript(line, text);
}
