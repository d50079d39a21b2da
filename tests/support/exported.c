#include "support/exported.h"

#include "quake/visemes.h"
#include "support/test.h"

GString *export_recording(const char *format, const Timeline *timeline, ExportOptions options,
                          const AudioSource *recording)
{
    assert_true(export_check(export_format_find(format), &options, NULL));
    const ExportLine line = {"vo_test", "english", AWKWARD_PATH, AWKWARD_TEXT, timeline, recording};
    GString *file = g_string_new(NULL);
    assert_true(export_format_find(format)->write(file, &line, &options, NULL));
    return file;
}

char *export_timeline(const char *format, const Timeline *timeline, ExportOptions options)
{
    return g_string_free(export_recording(format, timeline, options, NULL), FALSE);
}

char *export_visemes(const char *format, const char *visemes, ExportOptions options)
{
    g_autoptr(Timeline) timeline = visemes_read(visemes);
    return export_timeline(format, timeline, options);
}

Timeline *random_sounds(GRand *random)
{
    Timeline *timeline = timeline_new();
    timeline->segment_count = (size_t)g_rand_int_range(random, 1, 40);
    timeline->segments = g_new(Segment, timeline->segment_count);
    uint32_t start_cs = 0;
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const int limit_cs = g_rand_int_range(random, 0, 10) == 0 ? 150 : 15;
        const uint32_t end_cs = start_cs + (uint32_t)g_rand_int_range(random, 1, limit_cs);
        timeline->segments[i] =
            (Segment){(Phoneme)g_rand_int_range(random, 0, PHONEME_COUNT), start_cs, end_cs,
                      (uint8_t)g_rand_int_range(random, 0, MAX_INTENSITY + 1)};
        start_cs = end_cs;
    }
    return timeline;
}
