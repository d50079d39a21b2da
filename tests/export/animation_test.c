#include "export/animation.h"
#include "quake/visemes.h"
#include "support/exported.h"
#include "support/test.h"

#include <string.h>

static void expect_cues(const char *visemes, ExportOptions options, const char *expected)
{
    g_autoptr(Timeline) timeline = visemes_read(visemes);
    g_autoptr(GArray) cues = animation_plan(timeline, &options);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (guint i = 0; i < cues->len; i++)
        g_string_append(letters, g_array_index(cues, ShapeCue, i).name);
    assert_string_equal(letters->str, expected);
}

static void expect_shapes(const char *visemes, const char *extended_shapes, const char *expected)
{
    expect_cues(visemes, (ExportOptions){.extended_shapes = extended_shapes}, expected);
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
    const char rest = !extended_shapes || strchr(extended_shapes, 'X') ? 'X' : 'A';
    ShapeCue last = {"", 0, 0};
    for (guint i = 0; i < cues->len; i++) {
        const ShapeCue cue = g_array_index(cues, ShapeCue, i);
        assert_int_equal(cue.start_cs, last.end_cs);
        assert_string_not_equal(cue.name, last.name);
        assert_true(strchr("ABCDEF", *cue.name) ||
                    strchr(extended_shapes ? extended_shapes : "GHX", *cue.name));
        const bool is_outer_rest = *cue.name == rest && (i == 0 || i + 1 == cues->len);
        assert_true(cue.end_cs >= cue.start_cs + (is_outer_rest ? 1 : MIN_HOLD_CS));
        const char change[] = {*last.name, *cue.name, '\0'};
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
            assert_string_equal(cue->name, "A");
    }
}

static void any_sounds_give_smooth_cues_with_every_closure(void **state)
{
    static const char *const RIGS[] = {NULL, "", "G", "H", "X", "GX"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t round = 0; round < 3000; round++) {
        const char *rig = RIGS[round % G_N_ELEMENTS(RIGS)];
        g_autoptr(Timeline) timeline = random_sounds(random);
        g_autoptr(GArray) cues = animation_plan(timeline, &(ExportOptions){.extended_shapes = rig});
        expect_smooth(cues, timeline_length_cs(timeline), rig);
        expect_closures(cues, timeline);
    }
}

static void a_table_adds_a_shape_for_th(void **state)
{
    g_autoptr(Rig) rig =
        rig_parse("shape,sounds\nA,P B M\nB,*\nC,EH AE AH\nT,TH DH\nX,SIL\n", NULL);
    expect_cues("x20a TH8z EH10z n8z DH4z AH9z s20z x20a", (ExportOptions){.rig = rig}, "XTCBTCBX");
}

static void a_rig_with_no_in_between_still_closes(void **state)
{
    g_autoptr(Rig) rig = rig_parse("shape,sounds\n-,SIL P B M\nO,AA *\n", NULL);
    expect_cues("x20a AA20z b8z AA20z x20a", (ExportOptions){.rig = rig}, "-O-O-");
}

static void cues_with_a_hold_start_on_frames(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < 500; round++) {
        const uint32_t rate_hz = (uint32_t)g_rand_int_range(random, 6, 51);
        const ExportOptions options = {.frame_rate_hz = rate_hz, .min_hold_frames = 1 + round % 4};
        g_autoptr(Timeline) timeline = random_sounds(random);
        g_autoptr(GArray) cues = animation_plan(timeline, &options);
        for (guint i = 0; i + 1 < cues->len; i++) {
            const ShapeCue cue = g_array_index(cues, ShapeCue, i);
            assert_true(cue.end_cs * rate_hz % 100 < rate_hz);
            assert_true(cue.end_cs * rate_hz / 100 >=
                        cue.start_cs * rate_hz / 100 + options.min_hold_frames);
        }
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
        cmocka_unit_test(a_table_adds_a_shape_for_th),
        cmocka_unit_test(a_rig_with_no_in_between_still_closes),
        cmocka_unit_test(cues_with_a_hold_start_on_frames),
        cmocka_unit_test(any_sounds_give_smooth_cues_with_every_closure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
