/* Whatever segments a request holds, the string that is made of them is one that the game plays. */
#include "preview/faults.h"
#include "preview/segments.h"
#include "quake/visemes.h"
#include "support/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(json_t) line = json_object();
    faults_describe(line, text);

    g_autoptr(json_t) segments = json_loadb((const char *)data, size, 0, NULL);
    g_autoptr(Timeline) timeline = segments_from_json(segments, NULL, NULL);
    if (!timeline)
        return 0;
    g_autofree char *visemes = visemes_write(timeline);
    faults_describe(line, visemes);
    g_assert(json_array_size(json_object_get(line, "faults")) == 0);
    g_assert(!strpbrk(visemes, "\"%\\\r\n"));
    g_assert(visemes_length_cs(visemes) == timeline_length_cs(timeline));
    return 0;
}
