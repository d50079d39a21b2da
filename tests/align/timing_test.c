/* Guards accuracy on synthesised speech. The figures on people's speech come from `make bench`. */
#include "support/takes.h"
#include "support/test.h"

#include <math.h>

static const char *const VOICES[] = {"rms", "slt", "awb", "kal16"};
static const char *const LINES[] = {
    "Bring the bomb up to the main gate, and keep moving.",
    "Maybe somebody should tell the captain about this problem.",
    "We have five wounded men pinned behind that big machine.",
};

static void assert_same_segments(const Timeline *one, const Timeline *other)
{
    assert_int_equal(one->segment_count, other->segment_count);
    for (size_t i = 0; i < other->segment_count; i++) {
        assert_int_equal(one->segments[i].phoneme, other->segments[i].phoneme);
        assert_int_equal(one->segments[i].end_cs, other->segments[i].end_cs);
        assert_int_equal(one->segments[i].intensity, other->segments[i].intensity);
    }
}

static void compare_voice(const char *voice, const char *effects, float noise_rms, Comparison *sums)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        g_autoptr(Take) take = take_new();
        take_say(take, voice, LINES[i], effects);
        for (size_t j = 0; j < take->samples->len; j++)
            g_array_index(take->samples, float, j) +=
                noise_rms * (float)g_rand_double_range(random, -sqrt(3), sqrt(3));
        g_autoptr(Timeline) timeline = take_align(take, LINES[i]);
        assert_false(timeline->suspect);
        take_compare(take, timeline, sums);
    }
}

static Comparison compare_flite(const char *effects, float noise_rms)
{
    Comparison sums = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(VOICES); i++)
        compare_voice(VOICES[i], effects, noise_rms, &sums);
    return sums;
}

static int met_pct(Comparison sums)
{
    assert_in_range(100 * sums.paired_count / sums.boundary_count, 80, 100);
    return 100 * sums.met_count / sums.paired_count;
}

static void clean_speech_is_timed_and_the_lips_close(void **state)
{
    const Comparison sums = compare_flite("", 0);
    assert_in_range(met_pct(sums), 90, 100);
    assert_in_range(100 * sums.closed_count / sums.closure_count, 97, 100);
}

static void a_voice_that_was_not_fitted_on_is_timed(void **state)
{
    Comparison sums = {0};
    compare_voice(UNFITTED_VOICE, "", 0, &sums);
    assert_in_range(met_pct(sums), 80, 100);
}

static void treated_speech_is_timed(void **state)
{
    assert_in_range(met_pct(compare_flite("sinc 350-3200 gain -n -3 overdrive 15", 0)), 85, 100);
    assert_in_range(met_pct(compare_flite("gain -6 reverb 60", 0)), 85, 100);
    assert_in_range(met_pct(compare_flite("rate 8000", 0)), 85, 100);
    assert_in_range(met_pct(compare_flite("gain -n -6", 0.025F)), 85, 100);
}

static void a_pitched_down_voice_is_timed(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "rms", LINES[0], "speed 0.7");
    for (size_t i = 0; i < take->truth->len; i++) {
        Segment *truth = &g_array_index(take->truth, Segment, i);
        truth->start_cs = (uint32_t)lround(truth->start_cs / 0.7);
    }
    g_autoptr(Timeline) timeline = take_align(take, LINES[0]);
    assert_false(timeline->suspect);
    assert_in_range(take_boundaries_met_pct(take, timeline), 75, 100);
}

static void an_aside_is_timed_like_any_line(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, UNFITTED_VOICE, LINES[0], "gain -n -1 pad 0 0.3");
    take_say(take, UNFITTED_VOICE, LINES[1], "gain -n -31");
    g_autofree char *transcript = g_strjoin(" ", LINES[0], LINES[1], NULL);
    g_autoptr(Timeline) timeline = take_align(take, transcript);
    assert_int_equal(timeline->word_count, 11 + 9);
    assert_in_range(take_boundaries_met_pct(take, timeline), 80, 100);
}

static void threads_change_nothing_in_a_long_take(void **state)
{
    g_autoptr(Take) take = take_new();
    g_autoptr(GString) transcript = g_string_new(NULL);
    for (size_t i = 0; take_length_cs(take) < 4600; i++) {
        take_say(take, VOICES[i % 4], LINES[i % 3], "");
        g_string_append_printf(transcript, "%s ", LINES[i % 3]);
    }
    g_autoptr(Timeline) alone = take_align(take, transcript->str);
    g_autoptr(Engine) engine = engine_open(NULL, NULL, 3, NULL);
    const Audio audio = take_audio(take);
    g_autoptr(Timeline) shared = engine_run(engine, &audio, transcript->str, "english", NULL);
    assert_same_segments(alone, shared);
}

static void retiming_finds_the_boundaries_again(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, UNFITTED_VOICE, LINES[2], "");
    g_autoptr(Timeline) timeline = take_align(take, LINES[2]);
    Segment *run = timeline->segments + 5;
    const size_t count = timeline->segment_count - 10;
    for (size_t i = 1; i < count; i++)
        run[i - 1].end_cs = run[i].start_cs = run[0].start_cs + (uint32_t)i;
    const Audio audio = take_audio(take);
    assert_true(engine_retime(test_engine(), &audio, run, count, NULL));
    assert_timeline_is_sound(timeline, audio.length_cs);
    assert_in_range(take_boundaries_met_pct(take, timeline), 80, 100);

    run[count - 1].end_cs = run[0].start_cs + (uint32_t)count;
    assert_true(engine_retime(test_engine(), &audio, run, count, NULL));
    for (size_t i = 0; i < count; i++)
        assert_int_equal(run[i].end_cs, run[i].start_cs + 1);
}

static void gain_and_offset_change_nothing(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "slt", LINES[1], "");
    /* Samples of 16 bits and powers of two, so that the floats round nothing away. */
    float *samples = &g_array_index(take->samples, float, 0);
    for (size_t i = 0; i < take->samples->len; i++)
        samples[i] = roundf(samples[i] * 32768) / 32768;
    g_autoptr(Timeline) loud = take_align(take, LINES[1]);
    for (size_t i = 0; i < take->samples->len; i++)
        samples[i] = (samples[i] + 1) / 1024;
    g_autoptr(Timeline) faint = take_align(take, LINES[1]);
    assert_same_segments(faint, loud);
}

static void a_long_scene_with_long_pauses_is_timed_like_its_lines(void **state)
{
    g_autoptr(Take) take = take_new();
    g_autoptr(GString) transcript = g_string_new(NULL);
    for (size_t i = 0; i < 12; i++) {
        take_say(take, VOICES[i / 3], LINES[i % 3], i % 2 ? "gain -12" : "");
        g_string_append_printf(transcript, "%s ", LINES[i % 3]);
        if (i % 6 == 2)
            take_synthesise(take, PH_REST, "synth 60 pinknoise gain -55");
    }
    g_autoptr(Timeline) timeline = take_align(take, transcript->str);
    assert_false(timeline->suspect);
    assert_int_equal(timeline->notes->len, 0);
    assert_int_equal(timeline->word_count, 4 * (11 + 9 + 10));
    assert_in_range(take_boundaries_met_pct(take, timeline), 90, 100);
}

static void every_instruction_set_gives_the_same_timing(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "awb", LINES[2], "");
    g_autoptr(Timeline) widest = take_align(take, LINES[2]);
    const Audio audio = take_audio(take);
    assert_true(g_setenv("LIPSMITH_SIMD", "baseline", TRUE));
    g_autoptr(Engine) engine = engine_open(NULL, NULL, 1, NULL);
    g_unsetenv("LIPSMITH_SIMD");
    g_autoptr(Timeline) plain = engine_run(engine, &audio, LINES[2], "english", NULL);
    assert_int_equal(plain->segment_count, widest->segment_count);
    for (size_t i = 0; i < plain->segment_count; i++)
        assert_in_range(plain->segments[i].end_cs, widest->segments[i].end_cs - 1,
                        widest->segments[i].end_cs + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_voice_that_was_not_fitted_on_is_timed),
        cmocka_unit_test(clean_speech_is_timed_and_the_lips_close),
        cmocka_unit_test(treated_speech_is_timed),
        cmocka_unit_test(a_pitched_down_voice_is_timed),
        cmocka_unit_test(an_aside_is_timed_like_any_line),
        cmocka_unit_test(threads_change_nothing_in_a_long_take),
        cmocka_unit_test(retiming_finds_the_boundaries_again),
        cmocka_unit_test(gain_and_offset_change_nothing),
        cmocka_unit_test(a_long_scene_with_long_pauses_is_timed_like_its_lines),
        cmocka_unit_test(every_instruction_set_gives_the_same_timing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
