#include "export/animation.h"
#include "support/exported.h"
#include "support/test.h"

static void expect_rows(const char *visemes, ExportOptions options, const char *expected)
{
    g_autofree char *text = export_visemes("moho", visemes, options);
    assert_string_equal(text, expected);
}

static void frames_count_from_one(void **state)
{
    const char *bee = "x25a b10z IY20z x45a";
    expect_rows(bee, (ExportOptions){0}, "MohoSwitch1\n1 X\n7 A\n10 B\n14 X\n25 X\n");
    expect_rows(bee, (ExportOptions){.frame_rate_hz = 29.97},
                "MohoSwitch1\n1 X\n9 A\n12 B\n17 X\n30 X\n");
}

static void opentoonz_gets_preston_blairs_names(void **state)
{
    expect_rows("x20a m20z s20z EH20z AA20z AO20z UW20z f20z l20z x20a",
                (ExportOptions){.frame_rate_hz = 5, .preston_blair = true},
                "MohoSwitch1\n1 rest\n2 MBP\n3 etc\n4 E\n5 AI\n6 O\n7 U\n8 FV\n9 L\n10 rest\n"
                "11 rest\n");
}

static void a_closure_keeps_a_frame_that_it_shares(void **state)
{
    expect_rows("x20a b6z IY34z x40a", (ExportOptions){.frame_rate_hz = 10},
                "MohoSwitch1\n1 X\n3 A\n4 B\n7 X\n11 X\n");
}

static void each_frame_appears_once_at_any_rate(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 1000; round++) {
        g_autoptr(Timeline) timeline = random_sounds(random);
        const double rate_hz = g_rand_double_range(random, 1, 60);
        g_autofree char *text =
            export_timeline("moho", timeline, (ExportOptions){.frame_rate_hz = rate_hz});
        assert_true(g_str_has_prefix(text, "MohoSwitch1\n1 "));
        assert_true(g_str_has_suffix(text, " X\n"));
        g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
        guint64 last_frame = 0;
        for (char **row = rows + 1; *row; row++) {
            const guint64 frame = g_ascii_strtoull(*row, NULL, 10);
            assert_true(frame > last_frame);
            last_frame = frame;
        }
        const guint64 end_frame = 1 + (guint64)(rate_hz * timeline_length_cs(timeline) / 100);
        assert_in_range(last_frame, end_frame, end_frame + 2);
    }
}

/* Also that each p, b and m shows closed lips at its middle. */
static void every_shape_is_held(const Timeline *timeline, ExportOptions options,
                                uint32_t hold_frames)
{
    g_autoptr(GArray) array = animation_plan_frames(timeline, &options);
    const ShapeKey *keys = &g_array_index(array, ShapeKey, 0);
    for (guint i = 1; i < array->len; i++)
        assert_true(keys[i].frame >= keys[i - 1].frame + hold_frames);
    const double rate_hz = animation_rate_hz(&options);
    guint key = 0;
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        const uint32_t middle_cs = (segment->start_cs + segment->end_cs) / 2;
        while (key + 1 < array->len && keys[key + 1].frame <= (middle_cs + 0.5) * rate_hz / 100)
            key++;
        if (phoneme_closes_lips(segment->phoneme) &&
            timeline_length_cs(timeline) * rate_hz >= 100 * hold_frames)
            assert_string_equal(keys[key].name, "A");
    }
}

static void the_hold_is_kept_at_any_rate(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < 500; round++) {
        g_autoptr(Timeline) timeline = random_sounds(random);
        every_shape_is_held(timeline, (ExportOptions){0}, 2);
        every_shape_is_held(timeline, (ExportOptions){.frame_rate_hz = 60}, 4);
        const ExportOptions chosen = {.frame_rate_hz = g_rand_double_range(random, 1, 240),
                                      .min_hold_frames = 1 + round % 6};
        every_shape_is_held(timeline, chosen, chosen.min_hold_frames);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_count_from_one),
        cmocka_unit_test(opentoonz_gets_preston_blairs_names),
        cmocka_unit_test(a_closure_keeps_a_frame_that_it_shares),
        cmocka_unit_test(each_frame_appears_once_at_any_rate),
        cmocka_unit_test(the_hold_is_kept_at_any_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
