/* Exports of timelines that tests write as viseme strings. */
#pragma once

#include "export/format.h"

/* Text that each format has to escape, ending in a byte that is not UTF-8. */
#define AWKWARD_TEXT "\"Zoë\" & <Łódź> 'я' \\ ]]>"
#define AWKWARD_PATH AWKWARD_TEXT "\x01\n\xEF\xBF\xBF\xE9.wav"

/* The file's text, the caller's to g_free. Its recording is AWKWARD_PATH and its transcript is
 * AWKWARD_TEXT. */
char *export_timeline(const char *format, const Timeline *timeline, ExportOptions options);

/* The same for any format, also one that is binary or holds the recording. */
GString *export_recording(const char *format, const Timeline *timeline, ExportOptions options,
                          const AudioSource *recording);

char *export_visemes(const char *format, const char *visemes, ExportOptions options);

/* Any phonemes, mostly of speech's lengths. */
Timeline *random_sounds(GRand *random);
