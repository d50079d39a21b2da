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

typedef struct {
    double met_pct;
    double closed_pct;
} Accuracy;

static Accuracy accuracy_with(const char *effects, float noise_rms)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    double met_pct = 0;
    int closure_count = 0;
    int closed_count = 0;
    const size_t take_count = G_N_ELEMENTS(VOICES) * G_N_ELEMENTS(LINES);
    for (size_t i = 0; i < take_count; i++) {
        const char *line = LINES[i % G_N_ELEMENTS(LINES)];
        g_autoptr(Take) take = take_new();
        take_say(take, VOICES[i / G_N_ELEMENTS(LINES)], line, effects);
        for (size_t j = 0; j < take->samples->len; j++)
            g_array_index(take->samples, float, j) +=
                noise_rms * (float)g_rand_double_range(random, -sqrt(3), sqrt(3));
        g_autoptr(Timeline) timeline = take_align(take, line);
        assert_false(timeline->suspect);
        met_pct += take_boundaries_met_pct(take, timeline, 0, take_length_cs(take));
        for (size_t j = 0; j < take->truth->len; j++) {
            const Segment *truth = &g_array_index(take->truth, Segment, j);
            const uint32_t middle_cs = (truth->start_cs + truth->end_cs) / 2;
            closure_count += phoneme_closes_lips(truth->phoneme);
            closed_count += phoneme_closes_lips(truth->phoneme) &&
                            phoneme_closes_lips(timeline_phoneme_at(timeline, middle_cs));
        }
    }
    return (Accuracy){met_pct / (double)take_count, 100.0 * closed_count / closure_count};
}

static void clean_speech_is_timed_and_the_lips_close(void **state)
{
    const Accuracy accuracy = accuracy_with("", 0);
    assert_in_range(accuracy.met_pct, 90, 100);
    assert_in_range(accuracy.closed_pct, 95, 100);
}

static void treated_speech_is_timed(void **state)
{
    assert_in_range(accuracy_with("sinc 350-3200 gain -n -3 overdrive 15", 0).met_pct, 85, 100);
    assert_in_range(accuracy_with("gain -6 reverb 60", 0).met_pct, 85, 100);
    assert_in_range(accuracy_with("rate 8000", 0).met_pct, 85, 100);
    assert_in_range(accuracy_with("gain -n -6", 0.025F).met_pct, 85, 100);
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
    assert_in_range(take_boundaries_met_pct(take, timeline, 0, take_length_cs(take)), 75, 100);
}

static void gain_and_offset_change_nothing(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "slt", LINES[1], "");
    g_autoptr(Timeline) loud = take_align(take, LINES[1]);
    for (size_t i = 0; i < take->samples->len; i++)
        g_array_index(take->samples, float, i) =
            g_array_index(take->samples, float, i) / 1000 + 0.001F;
    g_autoptr(Timeline) faint = take_align(take, LINES[1]);
    assert_int_equal(faint->segment_count, loud->segment_count);
    for (size_t i = 0; i < loud->segment_count; i++) {
        assert_int_equal(faint->segments[i].phoneme, loud->segments[i].phoneme);
        assert_int_equal(faint->segments[i].end_cs, loud->segments[i].end_cs);
        assert_int_equal(faint->segments[i].intensity, loud->segments[i].intensity);
    }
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
    assert_in_range(take_boundaries_met_pct(take, timeline, 0, take_length_cs(take)), 90, 100);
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
        cmocka_unit_test(clean_speech_is_timed_and_the_lips_close),
        cmocka_unit_test(treated_speech_is_timed),
        cmocka_unit_test(a_pitched_down_voice_is_timed),
        cmocka_unit_test(gain_and_offset_change_nothing),
        cmocka_unit_test(a_long_scene_with_long_pauses_is_timed_like_its_lines),
        cmocka_unit_test(every_instruction_set_gives_the_same_timing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
