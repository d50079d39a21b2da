/* Gives a line its transcript. A fault goes into the line. */
#pragma once

#include "input/file_finder.h"
#include "input/line.h"

/* From UTF-8 text. Blank text is no transcript. */
void line_set_transcript(Line *line, const char *text);

/* From NAME.txt, .lab, .srt or .vtt beside the line's recording. A missing file is no transcript.
 */
void line_read_transcript(Line *line, FileFinder *finder, const char *encoding);

/* For a file that is named as a transcript is, its recording's path without the extension; else
 * NULL. The caller's to g_free. */
char *transcript_path_stem(const char *path);
