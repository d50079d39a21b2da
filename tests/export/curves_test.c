#include "export/curves.h"
#include "quake/visemes.h"
#include "support/exported.h"
#include "support/test.h"

#include <math.h>

static float weight_at(const char *visemes, const char *rig_name, const char *shape, size_t time_cs)
{
    const Rig *rig = rig_built_in(rig_name);
    g_autoptr(Timeline) timeline = visemes_read(visemes);
    g_autofree Curves *curves = curves_make(timeline, rig, 100, NULL);
    size_t index = 0;
    while (!g_str_equal(rig->shapes[index], shape))
        index++;
    return curves->weights[time_cs * curves->shape_count + index];
}

static void a_shape_starts_before_its_sound_and_outlasts_it(void **state)
{
    const char *ah = "x30a AA30z x30a";
    assert_true(weight_at(ah, "oculus", "aa", 15) == 0);
    assert_true(weight_at(ah, "oculus", "aa", 27) > 0.2F);
    assert_true(weight_at(ah, "oculus", "aa", 45) > 0.99F);
    assert_true(weight_at(ah, "oculus", "aa", 63) > 0.2F);
    assert_true(weight_at(ah, "oculus", "sil", 75) == 1);
}

static void the_mouth_relaxes_slowly(void **state)
{
    assert_in_range(100 * weight_at("s20z x40a", "oculus", "SS", 25), 30, 90);
    assert_true(weight_at("s20z x40a", "oculus", "SS", 35) == 0);
}

static void rounding_spreads_to_neighbours(void **state)
{
    assert_true(weight_at("x30a s10z UW20z x30a", "arkit", "mouthPucker", 35) > 0.5F);
    assert_true(weight_at("x30a b8z UW20z x30a", "arkit", "mouthPucker", 34) > 0.5F);
    assert_true(weight_at("x30a s10z IY20z x30a", "arkit", "mouthPucker", 35) == 0);
}

static void sounds_of_the_tongue_take_their_neighbours_lips(void **state)
{
    assert_true(weight_at("x30a UW15z d6z UW15z x30a", "arkit", "mouthPucker", 48) > 0.8F);
    assert_true(weight_at("x30a IY15z d6z IY15z x30a", "arkit", "mouthSmileLeft", 48) > 0.25F);
}

static void loudness_opens_the_jaw_but_quiet_lips_meet(void **state)
{
    assert_true(weight_at("x30a AA30z x30a", "arkit", "jawOpen", 45) >
                2 * weight_at("x30a AA30a x30a", "arkit", "jawOpen", 45));
    assert_true(weight_at("AA30z m3a AA30z", "oculus", "PP", 31) == 1);
    assert_true(weight_at("AA30z m3a AA30z", "vrm", "aa", 31) == 0);
    assert_true(weight_at("AA30z m3a AA30z", "live2d", "ParamMouthOpenY", 31) == 0);
}

static void a_short_pause_does_not_shut_the_mouth(void **state)
{
    assert_true(weight_at("x30a AA20z x6a AA20z x30a", "vrm", "aa", 53) > 0.7F);
}

static void expect_contacts(const Curves *curves, const Timeline *timeline)
{
    enum { PP = 1, FF = 2 };
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        const bool bites = segment->phoneme == PH_F || segment->phoneme == PH_V;
        const size_t frame =
            (size_t)lround((segment->start_cs + segment->end_cs) * curves->rate_hz / 200);
        const bool has_frame = (segment->end_cs - segment->start_cs) * curves->rate_hz >= 200;
        if ((bites || phoneme_closes_lips(segment->phoneme)) && has_frame &&
            frame + 1 < curves->frame_count)
            assert_true(curves->weights[frame * curves->shape_count + (bites ? FF : PP)] > 0.99F);
    }
}

static void any_sounds_give_bounded_weights_that_make_contact_and_end_at_rest(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        g_autoptr(Timeline) timeline = random_sounds(random);
        const double rate_hz = round % 2 ? 60 : g_rand_double_range(random, 1, 200);
        g_autofree Curves *curves = curves_make(timeline, rig_built_in("oculus"), rate_hz, NULL);
        for (size_t frame = 0; frame < curves->frame_count; frame++) {
            float total = 0;
            for (size_t shape = 0; shape < curves->shape_count; shape++) {
                const float weight = curves->weights[frame * curves->shape_count + shape];
                assert_true(weight >= 0 && weight <= 1);
                total += weight;
            }
            assert_true(total > 0.3F && total < 1.001F);
        }
        assert_true(curves->weights[(curves->frame_count - 1) * curves->shape_count] == 1);
        expect_contacts(curves, timeline);
    }
}

static void a_short_closure_gets_a_frame_at_a_low_rate(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("AA33z b2z AA30z");
    g_autofree Curves *curves = curves_make(timeline, rig_built_in("oculus"), 10, NULL);
    assert_true(curves->weights[3 * curves->shape_count + 1] == 1);
}

static void csv_has_a_row_for_each_frame(void **state)
{
    g_autoptr(Rig) rig =
        rig_parse("shape;sounds;weight\nopen, \"wide\";AA;0.625\nshut;SIL\n", NULL);
    g_autofree char *csv =
        export_visemes("curves", "AA50z x40a", (ExportOptions){.rig = rig, .frame_rate_hz = 3});
    assert_string_equal(csv, "time,\"open, \"\"wide\"\"\",shut\n0.0000,0.625,0\n0.3333,0.625,0\n"
                             "0.6667,0,1\n1.0000,0,1\n");
}

static void too_many_weights_are_refused(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("AA60z");
    timeline->segments[0].end_cs = 720000;
    g_autoptr(GError) error = NULL;
    assert_null(curves_make(timeline, rig_built_in("oculus"), 1000, &error));
    assert_non_null(error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_starts_before_its_sound_and_outlasts_it),
        cmocka_unit_test(the_mouth_relaxes_slowly),
        cmocka_unit_test(rounding_spreads_to_neighbours),
        cmocka_unit_test(sounds_of_the_tongue_take_their_neighbours_lips),
        cmocka_unit_test(loudness_opens_the_jaw_but_quiet_lips_meet),
        cmocka_unit_test(a_short_pause_does_not_shut_the_mouth),
        cmocka_unit_test(any_sounds_give_bounded_weights_that_make_contact_and_end_at_rest),
        cmocka_unit_test(a_short_closure_gets_a_frame_at_a_low_rate),
        cmocka_unit_test(csv_has_a_row_for_each_frame),
        cmocka_unit_test(too_many_weights_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
