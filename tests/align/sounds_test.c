/* Sounds that are not words. */
#include "support/takes.h"
#include "support/test.h"

#define LINE "Hold the line until we get there."
#define SCREAM                                                                      \
    "synth 1.5 sawtooth 330:270 gain -35 equalizer 850 3q 20 equalizer 1350 3q 16 " \
    "equalizer 2900 4q 10 lowpass 3800 tremolo 7 20 fade 0.03 1.5 0.05 gain -n -4"
#define UNFITTED_MUSIC "/usr/share/games/frozen-bubble/snd/frozen-mainzik-1p.ogg"
#define PAUSE "synth 0.5 pinknoise gain -65"

static const char *const NOISES[] = {
    "synth 0.5 brownnoise fade l 0 0.5 0.5 gain -n -3 repeat 2",              /* gunfire */
    "synth 0.4 whitenoise lowpass 3000 fade t 0 0.4 0.4 gain -n -6",          /* a blast */
    "synth 0.015 whitenoise sinc 500-3500 gain -n -6",                        /* a radio's click */
    "synth 0.5 whitenoise sinc 300-3200 gain -n -10",                         /* its static */
    "synth 0.2 sine 1400 gain -12",                                           /* its beep */
    "synth 0.5 pinknoise bandpass 1600 1.2q fade h 0.25 0.5 0.2 gain -n -28", /* a breath */
};

static void assert_holds_one_open_shape(const Timeline *timeline, uint32_t start_cs,
                                        uint32_t end_cs)
{
    const Phoneme held = timeline_phoneme_at(timeline, start_cs + 10);
    assert_true(phoneme_is_vowel(held));
    for (uint32_t time_cs = start_cs + 10; time_cs < end_cs - 10; time_cs++)
        assert_int_equal(timeline_phoneme_at(timeline, time_cs), held);
}

static void a_scream_holds_the_mouth_open_however_it_is_written(void **state)
{
    g_autoptr(Take) take = take_new();
    take_synthesise(take, PH_REST, PAUSE);
    take_synthesise(take, PH_AA, SCREAM);
    take_synthesise(take, PH_REST, PAUSE);
    const char *const transcripts[] = {"(death yell)", "Aaaah!", "Aaargh!", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(transcripts); i++) {
        g_autoptr(Timeline) timeline = take_align(take, transcripts[i]);
        assert_false(timeline->suspect);
        assert_holds_one_open_shape(timeline, 50, 200);
        assert_true(timeline_moving_pct(timeline, 0, 42) == 0);
        assert_true(timeline_moving_pct(timeline, 210, 250) == 0);
    }
}

/* The offsets for English speech would shorten it at both ends. */
static void a_scream_is_as_long_in_any_language(void **state)
{
    g_autoptr(Take) take = take_new();
    take_synthesise(take, PH_REST, PAUSE);
    take_synthesise(take, PH_AA, SCREAM);
    take_synthesise(take, PH_REST, PAUSE);
    const Audio audio = take_audio(take);
    g_autoptr(Timeline) english = engine_run(test_engine(), &audio, "(yell)", "english", NULL);
    g_autoptr(Timeline) german = engine_run(test_engine(), &audio, "(Schrei)", "german", NULL);
    assert_in_range(english->segment_count, 3, german->segment_count);
    for (size_t i = 0; i < english->segment_count; i++)
        assert_int_equal(english->segments[i].end_cs, german->segments[i].end_cs);
}

static void a_steady_or_shrill_scream_is_no_echo_and_no_beep(void **state)
{
    const char *const screams[] = {
        "synth 1.5 sawtooth 200 gain -30 equalizer 800 2q 15 equalizer 1200 2q 12 gain -n -4",
        "synth 1.5 sawtooth 650:520 gain -35 equalizer 1100 3q 15 gain -n -4"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(screams); i++) {
        g_autoptr(Take) take = take_new();
        take_synthesise(take, PH_REST, PAUSE);
        take_synthesise(take, PH_AA, screams[i / 2]);
        take_synthesise(take, PH_REST, PAUSE);
        g_autoptr(Timeline) timeline = take_align(take, i % 2 ? "Aaaah!" : "(death yell)");
        assert_holds_one_open_shape(timeline, 50, 200);
    }
}

static void a_scream_beside_words_opens_the_mouth(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "rms", LINE, "");
    const uint32_t scream_cs = take_length_cs(take);
    take_synthesise(take, PH_AA, SCREAM);
    const char *const transcripts[] = {LINE " [screams]", LINE};
    for (size_t i = 0; i < G_N_ELEMENTS(transcripts); i++) {
        g_autoptr(Timeline) timeline = take_align(take, transcripts[i]);
        assert_int_equal(timeline->word_count, 7);
        assert_holds_one_open_shape(timeline, scream_cs, take_length_cs(take));
        assert_in_range(take_boundaries_met_pct(take, timeline), 80, 100);
    }
}

static void noises_around_a_line_leave_the_mouth_at_rest(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NOISES); i++) {
        g_autoptr(Take) take = take_new();
        take_synthesise(take, PH_REST, NOISES[i]);
        const uint32_t start_cs = take_length_cs(take);
        take_say(take, "awb", LINE, "");
        const uint32_t end_cs = take_length_cs(take);
        take_synthesise(take, PH_REST, NOISES[i]);
        g_autoptr(Timeline) timeline = take_align(take, LINE);
        assert_false(timeline->suspect);
        assert_true(timeline_moving_pct(timeline, 0, start_cs + 1) == 0);
        assert_true(timeline_moving_pct(timeline, end_cs, take_length_cs(take)) == 0);
    }
}

static void the_tail_of_an_echo_leaves_the_mouth_at_rest(void **state)
{
    const struct {
        const char *effects;
        uint32_t overrun_cs;
    } rooms[] = {
        {"pad 0 1 echo 0.8 0.7 180 0.3 360 0.1 540 0.03", 5},
        {"pad 0 2 echo 0.8 0.6 500 0.4 1000 0.16", 5},
        {"gain -9 pad 0 2 reverb 60", 15},
        {"gain -9 pad 0 2 reverb 90 30 100", 15}, /* rings for two seconds */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++) {
        g_autoptr(Take) take = take_new();
        take_say(take, "rms", LINE, rooms[i].effects);
        g_autoptr(Timeline) timeline = take_align(take, LINE);
        const Segment *last = &g_array_index(take->truth, Segment, take->truth->len - 1);
        assert_true(timeline_moving_pct(timeline, last->start_cs + rooms[i].overrun_cs,
                                        take_length_cs(take)) == 0);
    }
}

static void music_before_and_beneath_a_line_leaves_the_mouth_to_the_words(void **state)
{
    g_autoptr(Take) music = take_new();
    take_play(music, UNFITTED_MUSIC, "trim 20 8 gain -n -6");
    g_autoptr(Take) take = take_new();
    take_synthesise(take, PH_REST, "trim 0 4");
    take_say(take, UNFITTED_VOICE, LINE, "gain -n -6");
    for (size_t i = 0; i < MIN(take->samples->len, music->samples->len); i++)
        g_array_index(take->samples, float, i) +=
            g_array_index(music->samples, float, i) * (i < (size_t)4 * AUDIO_RATE_HZ ? 1 : 0.3F);
    g_autoptr(Timeline) timeline = take_align(take, LINE);
    assert_int_equal(timeline->word_count, 7);
    assert_true(timeline_moving_pct(timeline, 0, 400) == 0);
}

static void a_laugh_shows_no_lip_sounds(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "awb", "ha ha ha ha ha ha", "tempo 1.4 pitch 600");
    const uint32_t end_cs = take_length_cs(take);
    take_say(take, "awb", LINE, "");
    g_autoptr(Timeline) timeline = take_align(take, "[laughs] " LINE);
    assert_in_range(timeline_moving_pct(timeline, 0, end_cs), 50, 100);
    for (uint32_t time_cs = 0; time_cs < end_cs; time_cs++) {
        const Phoneme phoneme = timeline_phoneme_at(timeline, time_cs);
        assert_true(phoneme == PH_REST || phoneme == PH_HH || phoneme_is_vowel(phoneme));
    }
}

static void speech_is_surer_by_ear_than_its_reverse(void **state)
{
    float confidences[2];
    for (size_t i = 0; i < 2; i++) {
        g_autoptr(Take) take = take_new();
        take_say(take, UNFITTED_VOICE, LINE, i ? "reverse reverb 80" : "");
        g_autoptr(Timeline) timeline = take_align(take, NULL);
        confidences[i] = timeline->confidence;
    }
    assert_true(confidences[0] < 1 && confidences[0] > confidences[1] + 0.1F);
}

static void a_recording_with_no_voice_gives_rest(void **state)
{
    const char *const backgrounds[] = {"trim 0 2", "synth 2 pinknoise gain -60",
                                       "synth 2 sine 50 gain -30", NOISES[0]};
    const char *const transcripts[] = {LINE, "Yes.", "Aaaah!", "(silence)", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(backgrounds); i++) {
        g_autoptr(Take) take = take_new();
        take_synthesise(take, PH_REST, backgrounds[i]);
        for (size_t j = 0; j < G_N_ELEMENTS(transcripts); j++) {
            g_autoptr(Timeline) timeline = take_align(take, transcripts[j]);
            assert_true(timeline_moving_pct(timeline, 0, take_length_cs(take)) == 0);
            assert_int_equal(timeline->suspect, j < 3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scream_holds_the_mouth_open_however_it_is_written),
        cmocka_unit_test(a_scream_is_as_long_in_any_language),
        cmocka_unit_test(a_steady_or_shrill_scream_is_no_echo_and_no_beep),
        cmocka_unit_test(a_scream_beside_words_opens_the_mouth),
        cmocka_unit_test(noises_around_a_line_leave_the_mouth_at_rest),
        cmocka_unit_test(the_tail_of_an_echo_leaves_the_mouth_at_rest),
        cmocka_unit_test(music_before_and_beneath_a_line_leaves_the_mouth_to_the_words),
        cmocka_unit_test(a_laugh_shows_no_lip_sounds),
        cmocka_unit_test(speech_is_surer_by_ear_than_its_reverse),
        cmocka_unit_test(a_recording_with_no_voice_gives_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
