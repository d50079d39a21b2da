#include "quake/visemes.h"
#include "support/exported.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tool.h"

/* Python's parser shares no code with the writer. It prints each member on a row. */
static void expect_members(void **state, const char *json, const char *expected)
{
    static const char READER[] = "import json, sys\n"
                                 "for key, value in json.load(open(sys.argv[1])).items():\n"
                                 "    print(key, value)\n";
    const char *path = scratch_write(state, "line.json", json, -1);
    g_autofree char *read = TOOL_OUTPUT("python3", "-X", "utf8", "-c", READER, path);
    assert_string_equal(read, expected);
}

#define AUDIO_ROW "audio " AWKWARD_TEXT "\x01\n\xEF\xBF\xBF\uFFFD.wav\n"

static void json_holds_the_whole_timeline(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("x10a {happy} <Zo\xEB> z5f OW90z {idle}");
    timeline->words[0].confidence = 0.5F;
    timeline->confidence = 0.876F;
    timeline->suspect = true;
    g_ptr_array_add(timeline->notes, g_strdup("one \"note\""));
    g_ptr_array_add(timeline->notes, g_strdup("another"));
    g_autofree char *json = export_timeline("json", timeline, (ExportOptions){0});
    expect_members(state, json,
                   "name vo_test\nlanguage english\n" AUDIO_ROW "transcript " AWKWARD_TEXT "\n"
                   "duration 1.05\nbasis transcript\nconfidence 0.88\nsuspect True\n"
                   "notes ['one \"note\"', 'another']\n"
                   "words [{'start': 0.1, 'end': 1.05, 'text': 'Zoë', 'confidence': 0.5}]\n"
                   "phonemes [{'start': 0.0, 'end': 0.1, 'phoneme': 'SIL', 'intensity': 0.0}, "
                   "{'start': 0.1, 'end': 0.15, 'phoneme': 'Z', 'intensity': 0.2}, "
                   "{'start': 0.15, 'end': 1.05, 'phoneme': 'OW', 'intensity': 1.0}]\n"
                   "emotions [{'start': 0.1, 'name': 'happy'}, {'start': 1.05, 'name': 'idle'}]\n");
}

static void oculus_joins_neighbours_splits_diphthongs_and_closes_quiet_lips(void **state)
{
    g_autofree char *json =
        export_visemes("oculus", "m5a b5a h5a AY20z s10a x5a", (ExportOptions){0});
    expect_members(state, json,
                   AUDIO_ROW "duration 0.5\n"
                             "cues [{'start': 0.0, 'end': 0.1, 'viseme': 'PP', 'weight': 1.0}, "
                             "{'start': 0.1, 'end': 0.27, 'viseme': 'aa', 'weight': 1.0}, "
                             "{'start': 0.27, 'end': 0.35, 'viseme': 'ih', 'weight': 1.0}, "
                             "{'start': 0.35, 'end': 0.45, 'viseme': 'SS', 'weight': 0.25}, "
                             "{'start': 0.45, 'end': 0.5, 'viseme': 'sil', 'weight': 1.0}]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(json_holds_the_whole_timeline),
        SCRATCH_TEST(oculus_joins_neighbours_splits_diphthongs_and_closes_quiet_lips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
