#include "input/clock_time.h"
#include "input/number_format.h"
#include "input/text_file.h"
#include "input/timed_text.h"
#include "support/fuzz.h"
#include "text/labels.h"

/* The small readers of text that holds times. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = text_from_bytes((const char *)data, size, "windows-1252", NULL);
    if (!text)
        return 0;
    g_autofree char *subtitles = timed_text_from_subtitles(text);
    g_autofree char *labels = timed_text_from_labels(text);
    g_assert(g_utf8_validate(subtitles, -1, NULL) && g_utf8_validate(labels, -1, NULL));
    g_autofree char *any = timed_text_from_any(text);
    g_assert(!any || g_utf8_validate(any, -1, NULL));
    g_autofree char *spoken = labels_remove_unspoken(subtitles, NULL);
    g_assert(g_utf8_validate(spoken, -1, NULL));
    uint32_t time_ms = 0;
    clock_time_parse(text, 1000, &time_ms, NULL);
    static const double VALUES[] = {0, -1.5, 0.0123, 45000.75, 2957003, 9.9e14};
    g_autoptr(GString) shown = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(VALUES); i++)
        number_format_append(shown, VALUES[i], text, (Calendar){i % 2, i % 3});
    g_assert(g_utf8_validate_len(shown->str, shown->len, NULL));
    return 0;
}
