#include "base/error.h"
#include "support/test.h"
#include "support/tones.h"

#include <math.h>

static const float MONO[] = {1};

static double likeness(const float *frames, uint32_t channel_count, uint32_t rate_hz)
{
    g_autoptr(Audio) audio = audio_from_samples(frames, rate_hz, channel_count, rate_hz, NULL);
    assert_non_null(audio);
    assert_int_equal(audio->sample_count, AUDIO_RATE_HZ);
    assert_int_equal(audio->length_cs, 100);
    return tones_likeness(audio);
}

static void no_rate_delays_the_sound(void **state)
{
    const uint32_t rates_hz[] = {8000, 11025, 16000, 22050, 32000, 44099, 44100, 48000, 192000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates_hz); i++) {
        g_autofree float *frames = tones_frames(rates_hz[i], MONO, 1);
        assert_true(likeness(frames, 1, rates_hz[i]) > 0.9999);
    }
}

static double gain_db(double frequency_hz, uint32_t rate_hz)
{
    g_autofree float *frames = g_new(float, rate_hz);
    for (size_t i = 0; i < rate_hz; i++)
        frames[i] = (float)sin(2 * G_PI * frequency_hz * (double)i / rate_hz);
    g_autoptr(Audio) audio = audio_from_samples(frames, rate_hz, 1, rate_hz, NULL);
    double sum = 0;
    double energy = 0;
    for (size_t i = 4000; i < 12000; i++) {
        sum += audio->samples[i];
        energy += audio->samples[i] * audio->samples[i];
    }
    return 10 * log10((energy - sum * sum / 8000) / 4000); /* about the mean */
}

static void the_band_of_the_features_is_flat_and_free_of_aliases(void **state)
{
    const uint32_t rates_hz[] = {22050, 44100, 48000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates_hz); i++) {
        assert_true(fabs(gain_db(130, rates_hz[i])) < 0.05);
        assert_true(fabs(gain_db(6800, rates_hz[i])) < 0.05);
        assert_true(gain_db(AUDIO_RATE_HZ - 6800, rates_hz[i]) < -90);
    }
}

static void no_layout_loses_the_voice(void **state)
{
    static const struct {
        uint32_t count;
        float gains[6];
    } layouts[] = {
        {2, {1, 1}},     {2, {1, 0}},         {2, {0, 1}},          {2, {1, -1}},
        {2, {0.9F, -1}}, {4, {1, -1, -1, 1}}, {6, {0, 0, 1, 0, 0}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autofree float *frames = tones_frames(44100, layouts[i].gains, layouts[i].count);
        assert_true(likeness(frames, layouts[i].count, 44100) > 0.9999);
    }
}

static void a_shared_dc_offset_does_not_hide_opposite_phase(void **state)
{
    g_autofree float *frames = tones_frames(16000, (const float[]){0.1F, -0.1F}, 2);
    for (size_t i = 0; i < 2 * 16000; i++)
        frames[i] += 0.3F;
    assert_true(likeness(frames, 2, 16000) > 0.9999);
}

static void any_level_keeps_its_shape(void **state)
{
    const float gains[] = {1e-6F, 4, 32768};
    for (size_t i = 0; i < G_N_ELEMENTS(gains); i++) {
        g_autofree float *frames = tones_frames(48000, &gains[i], 1);
        assert_true(likeness(frames, 1, 48000) > 0.9999);
    }
}

static void samples_that_are_not_finite_do_not_spread(void **state)
{
    g_autofree float *frames = tones_frames(48000, (const float[]){1, -1}, 2);
    frames[26] = NAN;
    frames[20001] = INFINITY;
    frames[40000] = -G_MAXFLOAT;
    assert_true(likeness(frames, 2, 48000) > 0.9999);
}

static void lengths_are_rounded_and_never_zero(void **state)
{
    static const float silence[720];
    const size_t cases[][2] = {{1, 1}, {719, 1}, {720, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Audio) audio = audio_from_samples(silence, cases[i][0], 1, 48000, NULL);
        assert_int_equal(audio->length_cs, cases[i][1]);
        assert_int_equal(audio->sample_count, (cases[i][0] + 2) / 3);
    }
}

static void assert_refused(size_t frame_count, uint32_t channel_count, uint32_t rate_hz,
                           Fault fault)
{
    g_autoptr(GError) error = NULL;
    assert_null(audio_from_samples(MONO, frame_count, channel_count, rate_hz, &error));
    assert_true(g_error_matches(error, FAULT_DOMAIN, (int)fault));
}

static void impossible_formats_are_refused_unread(void **state)
{
    assert_refused(0, 1, 16000, FAULT_INPUT);
    assert_refused(1, 0, 16000, FAULT_INPUT);
    assert_refused(1, 1, 0, FAULT_INPUT);
    assert_refused(1, UINT32_MAX, 16000, FAULT_INPUT);
    assert_refused(SIZE_MAX, 1, 16000, FAULT_LIMIT);
}

static void a_dc_offset_leaves_no_trace_even_at_the_ends(void **state)
{
    const uint32_t rates_hz[] = {8000, 16000, 44100};
    for (size_t i = 0; i < G_N_ELEMENTS(rates_hz); i++) {
        g_autofree float *frames = tones_frames(rates_hz[i], MONO, 1);
        g_autoptr(Audio) plain = audio_from_samples(frames, rates_hz[i], 1, rates_hz[i], NULL);
        for (size_t at = 0; at < rates_hz[i]; at++)
            frames[at] += 0.3F;
        g_autoptr(Audio) shifted = audio_from_samples(frames, rates_hz[i], 1, rates_hz[i], NULL);
        for (size_t at = 0; at < plain->sample_count; at++)
            assert_true(fabsf(plain->samples[at] - shifted->samples[at]) < 1e-5F);
    }
}

static void a_long_recording_is_compact_and_keeps_its_quiet_passages(void **state)
{
    enum { SECONDS = 301 };
    const size_t count = SECONDS * AUDIO_RATE_HZ + 77;
    g_autofree float *tones = tones_frames(AUDIO_RATE_HZ, MONO, 1);
    g_autofree float *frames = g_new0(float, count);
    for (size_t i = 0; i < count; i++)
        frames[i] = 0.001F + tones[i % AUDIO_RATE_HZ] * (i < AUDIO_RATE_HZ ? 1 : 1e-4F);
    g_autoptr(Audio) audio = audio_from_samples(frames, count, 1, AUDIO_RATE_HZ, NULL);
    assert_non_null(audio->blocks);
    g_autofree float *read = g_new(float, count + 10);
    audio_read(audio, -5, count + 10, read);
    assert_true(read[4] == 0 && read[count + 5] == 0);
    for (size_t i = 0; i < count; i++)
        assert_true(fabsf(read[i + 5] - (frames[i] - 0.001F)) <
                    (i < AUDIO_RATE_HZ + 256 ? 2e-5F : 1e-7F));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_rate_delays_the_sound),
        cmocka_unit_test(the_band_of_the_features_is_flat_and_free_of_aliases),
        cmocka_unit_test(no_layout_loses_the_voice),
        cmocka_unit_test(a_shared_dc_offset_does_not_hide_opposite_phase),
        cmocka_unit_test(any_level_keeps_its_shape),
        cmocka_unit_test(samples_that_are_not_finite_do_not_spread),
        cmocka_unit_test(lengths_are_rounded_and_never_zero),
        cmocka_unit_test(impossible_formats_are_refused_unread),
        cmocka_unit_test(a_dc_offset_leaves_no_trace_even_at_the_ends),
        cmocka_unit_test(a_long_recording_is_compact_and_keeps_its_quiet_passages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
