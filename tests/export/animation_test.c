#include "export/animation.h"
#include "quake/visemes.h"
#include "support/exported.h"
#include "support/test.h"

#include <string.h>

static void expect_shapes(const char *visemes, const char *extended_shapes, const char *expected)
{
    g_autoptr(Timeline) timeline = visemes_read(visemes);
    g_autoptr(GArray) cues = animation_plan(timeline, extended_shapes);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (guint i = 0; i < cues->len; i++)
        g_string_append_c(letters, shape_letter(g_array_index(cues, ShapeCue, i).shape));
    assert_string_equal(letters->str, expected);
}

static void each_sound_has_its_shape(void **state)
{
    expect_shapes("x20a m10z s10z EH10z AA20z AO10z UW10z f10z l20z x20a", NULL, "XABCDEFGHX");
    expect_shapes("x20a AH8z x20a AH30z AE9z x20a l6z IY9z x20a", NULL, "XCXDCXBX");
}

static void a_rig_without_a_shape_gets_its_stand_in(void **state)
{
    const char *fell = "x20a f10z IY10z l20z x20a";
    expect_shapes(fell, "GHX", "XGBHX");
    expect_shapes(fell, "xg", "XGBCX");
    expect_shapes(fell, "HX", "XABHX");
    expect_shapes(fell, "", "ABCA");
}

static void diphthongs_take_two_shapes(void **state)
{
    expect_shapes("x20a EY25z x20a OW25z x20a OY25z x20a", NULL, "XCBXEFXEBX");
}

static void the_mouth_opens_at_once_and_closes_through_in_betweens(void **state)
{
    expect_shapes("x20a h8z AY35z x20a", NULL, "XDCBX");
    expect_shapes("x20a b8z AA30z b8z x20a", NULL, "XADCAX");
    expect_shapes("x20a AW40z x20a", NULL, "XDEFX");
    expect_shapes("x20a w12z EH25z x20a", NULL, "XFECX");
    expect_shapes("AA50z", NULL, "DC");
}

static void a_very_short_closure_still_shows(void **state)
{
    expect_shapes("x20a IY20z b1a IY20z x20a", NULL, "XBABX");
}

static void a_short_pause_does_not_shut_the_mouth(void **state)
{
    expect_shapes("x20a IY10z x8a IY10z x20a", NULL, "XBX");
}

static void a_run_of_narrow_sounds_moves_and_a_held_vowel_does_not(void **state)
{
    expect_shapes("x20a SH10z IY10z z10z IH8z n8z DH6z IY10z s10z t8z x20a", NULL, "XBCBX");
    expect_shapes("x20a IY99z IY99z IY40z x20a", NULL, "XBX");
}

static void expect_smooth(const GArray *cues, uint32_t length_cs, const char *extended_shapes)
{
    const Shape rest = shape_on_rig(SHAPE_X, extended_shapes);
    ShapeCue last = {SHAPE_COUNT, 0, 0};
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue cue = g_array_index(cues, ShapeCue, i);
        assert_int_equal(cue.start_cs, last.end_cs);
        assert_int_not_equal(cue.shape, last.shape);
        assert_int_equal(cue.shape, shape_on_rig(cue.shape, extended_shapes));
        const bool is_outer_rest = cue.shape == rest && (i == 0 || i + 1 == cues->len);
        assert_true(cue.end_cs >= cue.start_cs + (is_outer_rest ? 1 : MIN_HOLD_CS));
        const char change[] = {shape_letter(last.shape), shape_letter(cue.shape), '\0'};
        assert_true(i == 0 || !strstr("DA DB DG DX DF CF FC HF FH", change));
        last = cue;
    }
    assert_int_equal(last.end_cs, length_cs);
}

static void expect_closures(const GArray *cues, const Timeline *timeline)
{
    const ShapeCue *cue = &g_array_index(cues, ShapeCue, 0);
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        while (cue->end_cs <= (segment->start_cs + segment->end_cs) / 2)
            cue++;
        if (phoneme_closes_lips(segment->phoneme) && timeline_length_cs(timeline) >= MIN_HOLD_CS)
            assert_int_equal(cue->shape, SHAPE_A);
    }
}

static void any_sounds_give_smooth_cues_with_every_closure(void **state)
{
    static const char *const RIGS[] = {NULL, "", "G", "H", "X", "GX"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t round = 0; round < 3000; round++) {
        const char *rig = RIGS[round % G_N_ELEMENTS(RIGS)];
        g_autoptr(Timeline) timeline = random_sounds(random);
        g_autoptr(GArray) cues = animation_plan(timeline, rig);
        expect_smooth(cues, timeline_length_cs(timeline), rig);
        expect_closures(cues, timeline);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sound_has_its_shape),
        cmocka_unit_test(a_rig_without_a_shape_gets_its_stand_in),
        cmocka_unit_test(diphthongs_take_two_shapes),
        cmocka_unit_test(the_mouth_opens_at_once_and_closes_through_in_betweens),
        cmocka_unit_test(a_very_short_closure_still_shows),
        cmocka_unit_test(a_short_pause_does_not_shut_the_mouth),
        cmocka_unit_test(a_run_of_narrow_sounds_moves_and_a_held_vowel_does_not),
        cmocka_unit_test(any_sounds_give_smooth_cues_with_every_closure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
