#include "features/echo.h"
#include "features/loudness.h"
#include "support/takes.h"
#include "support/test.h"

#define LINE "Hold the line until we get there."

static float *cancel(const Take *take)
{
    const Audio audio = take_audio(take);
    g_auto(Excerpt) excerpt = excerpt_of(&audio, 0, audio.length_cs);
    g_auto(Matrix) power = matrix_new(POWER_ROWS, excerpt.frame_count);
    loudness_measure(&excerpt, &power);
    return echo_cancel(kernels_supported(0), &excerpt, matrix_row(&power, POWER_FRAME));
}

static double energy(const float *samples, size_t first, size_t end)
{
    double sum = 0;
    for (size_t i = first; i < end; i++)
        sum += samples[i] * samples[i];
    return sum;
}

static void repeats_lose_ten_decibels(void **state)
{
    const char *const echoes[] = {"pad 0 1 echo 0.8 0.6 500 0.3",
                                  "pad 0 1 echo 0.8 0.6 300 0.4 600 0.16",
                                  "rate 44100 pad 0 1 echo 0.8 0.6 417.3 0.3 700 0.15"};
    for (size_t i = 0; i < G_N_ELEMENTS(echoes); i++) {
        g_autoptr(Take) take = take_new();
        take_say(take, "slt", LINE, echoes[i]);
        g_autofree float *dry = cancel(take);
        assert_non_null(dry);
        const Audio wet = take_audio(take);
        const size_t tail = (size_t)SAMPLES_PER_CS *
                            g_array_index(take->truth, Segment, take->truth->len - 1).start_cs;
        assert_true(energy(dry, tail, wet.sample_count) <
                    0.1 * energy(wet.samples, tail, wet.sample_count));
    }
}

static void dry_speech_and_a_word_pasted_twice_are_left_alone(void **state)
{
    g_autoptr(Take) line = take_new();
    take_say(line, "slt", LINE, "");
    assert_null(cancel(line));
    g_autoptr(Take) pasted = take_new();
    take_say(pasted, "slt", "Go!", "trim 0 0.6 repeat 1");
    take_say(pasted, "slt", LINE, "pad 0 1");
    assert_null(cancel(pasted));
}

static void silence_and_a_single_frame_have_no_echo(void **state)
{
    const char *const sounds[] = {"trim 0 1", "synth 0.01 whitenoise"};
    for (size_t i = 0; i < G_N_ELEMENTS(sounds); i++) {
        g_autoptr(Take) take = take_new();
        take_synthesise(take, PH_REST, sounds[i]);
        assert_null(cancel(take));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeats_lose_ten_decibels),
        cmocka_unit_test(dry_speech_and_a_word_pasted_twice_are_left_alone),
        cmocka_unit_test(silence_and_a_single_frame_have_no_echo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
