#include "audio/ogg_seal.h"
#include "files/file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tones.h"

#include <math.h>
#include <sndfile.h>
#include <string.h>

static const int FORMATS[] = {
    SF_FORMAT_WAV | SF_FORMAT_PCM_24,          SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
    SF_FORMAT_OGG | SF_FORMAT_VORBIS,          SF_FORMAT_OGG | SF_FORMAT_OPUS,
    SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
};

static void a_part_is_that_stretch_of_the_whole(void **state)
{
    const char *path = scratch_path(state, "whole");
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        tones_write(path, FORMATS[i], 48000);
        g_autoptr(Audio) whole = audio_decode(&(AudioSource){.path = path}, NULL);
        g_autoptr(Audio) part = audio_decode(&(AudioSource){path, NULL, 600, 850}, NULL);
        assert_int_equal(part->length_cs, 25);
        float expected[3000];
        float heard[G_N_ELEMENTS(expected)];
        audio_read(whole, 60 * SAMPLES_PER_CS + 500, G_N_ELEMENTS(expected), expected);
        audio_read(part, 500, G_N_ELEMENTS(heard), heard);
        for (size_t at = 0; at < G_N_ELEMENTS(heard); at++)
            assert_true(fabsf(heard[at] - expected[at]) < 0.01F);
    }
}

static void a_long_wav_has_no_seams_on_any_number_of_threads(void **state)
{
    enum { RATE_HZ = 11025, FRAMES = 305 * RATE_HZ + 7 };
    const char *path = scratch_path(state, "long.wav");
    g_autofree float *tones = tones_frames(RATE_HZ, (const float[]){1}, 1);
    g_autofree float *frames = g_new(float, FRAMES);
    for (size_t i = 0; i < FRAMES; i++)
        frames[i] = tones[i % RATE_HZ];
    SF_INFO info = {
        .samplerate = RATE_HZ, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_int_equal(sf_writef_float(file, frames, FRAMES), FRAMES);
    sf_close(file);

    g_autoptr(Audio) streamed = audio_from_samples(frames, FRAMES, 1, RATE_HZ, NULL);
    const size_t count = streamed->sample_count;
    g_autofree float *expected = g_new(float, count);
    g_autofree float *heard = g_new(float, 2 * count);
    audio_read(streamed, 0, count, expected);
    for (size_t run = 0; run < 2; run++) {
        g_autoptr(Audio) audio = audio_decode_on(&(AudioSource){.path = path}, 1 + 2 * run, NULL);
        assert_int_equal(audio->sample_count, count);
        audio_read(audio, 0, count, heard + run * count);
    }
    assert_memory_equal(heard, heard + count, count * sizeof *heard);
    for (size_t i = 0; i < count; i++)
        assert_true(fabsf(heard[i] - expected[i]) < 0.001F);
}

static void a_part_must_lie_in_the_recording(void **state)
{
    const char *path = scratch_path(state, "whole.wav");
    tones_write(path, FORMATS[0], 48000);
    static const struct {
        uint32_t start_ms, end_ms, length_cs;
        const char *message;
    } CASES[] = {
        {400, 0, 60, ""},
        {400, 1050, 60, ""},
        {400, 1060, 0, "its end is at 1.06 s, but the recording lasts only 1.00 s"},
        {1000, 0, 0, "its start is at 1.00 s, but the recording lasts only 1.00 s"},
        {400, 400, 0, "its end is not after its start"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        AudioInfo info = {0};
        g_autoptr(GError) error = NULL;
        audio_probe(&(AudioSource){path, NULL, CASES[i].start_ms, CASES[i].end_ms}, &info, &error);
        assert_int_equal(info.length_cs, CASES[i].length_cs);
        assert_string_equal(error ? error->message : "", CASES[i].message);
    }
}

static uint64_t digest_between(const char *path, uint32_t start_ms, uint32_t end_ms)
{
    uint64_t digest = 0;
    assert_true(audio_digest(&(AudioSource){path, NULL, start_ms, end_ms}, &digest, NULL));
    return digest;
}

static void a_change_alters_the_digest_of_its_own_part_only(void **state)
{
    const char *path = scratch_path(state, "whole.wav");
    tones_write(path, FORMATS[0], 48000);
    const uint64_t early = digest_between(path, 0, 400);
    const uint64_t late = digest_between(path, 400, 0);
    g_autoptr(GByteArray) bytes = g_bytes_unref_to_array(file_read(path, G_MAXINT, NULL));
    memset(bytes->data + bytes->len / 2, 0, 30);
    scratch_write(state, "whole.wav", bytes->data, bytes->len);
    assert_true(digest_between(path, 0, 400) == early);
    assert_true(digest_between(path, 400, 0) != late);
}

static void a_rendering_keeps_the_sound_at_a_rate_that_the_game_plays(void **state)
{
    const char *path = scratch_path(state, "whole.wav");
    const uint32_t rates_hz[][2] = {{8000, 11025}, {16000, 22050}, {44100, 44100}, {96000, 44100}};
    for (size_t i = 0; i < G_N_ELEMENTS(rates_hz) * 2; i++) {
        tones_write(path, FORMATS[0], rates_hz[i / 2][0]);
        const Rendering rendering = {.form = i % 2 ? SOUND_FORM_OGG_VORBIS : SOUND_FORM_WAV_16_BIT};
        g_autoptr(GBytes) bytes = audio_render(&(AudioSource){.path = path}, &rendering, NULL);
        AudioInfo info;
        assert_true(audio_probe(&(AudioSource){.bytes = bytes}, &info, NULL));
        assert_int_equal(info.rate_hz, rates_hz[i / 2][1]);
        assert_int_equal(info.codec, i % 2 ? CODEC_OGG_VORBIS : CODEC_WAV_16_BIT);
        assert_int_equal(info.length_cs, 100);
        g_autoptr(Audio) audio = audio_decode(&(AudioSource){.bytes = bytes}, NULL);
        assert_true(tones_likeness(audio) > (i % 2 ? 0.98 : 0.9999));
    }
}

static void ogg_is_the_same_each_time_and_known_as_ours_until_changed(void **state)
{
    const AudioSource source = {.path = scratch_path(state, "other.ogg")};
    tones_write(source.path, FORMATS[2], 44100);
    g_autoptr(GBytes) other = file_read(source.path, G_MAXINT, NULL);
    assert_false(ogg_is_sealed(g_bytes_get_data(other, NULL), g_bytes_get_size(other)));
    const Rendering rendering = {.form = SOUND_FORM_OGG_VORBIS};
    g_autoptr(GBytes) first = audio_render(&source, &rendering, NULL);
    g_autoptr(GByteArray) second = g_bytes_unref_to_array(audio_render(&source, &rendering, NULL));
    assert_int_equal(g_bytes_get_size(first), second->len);
    assert_memory_equal(g_bytes_get_data(first, NULL), second->data, second->len);
    assert_true(ogg_is_sealed(second->data, second->len));
    second->data[second->len - 1] ^= 1;
    assert_false(ogg_is_sealed(second->data, second->len));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_part_is_that_stretch_of_the_whole),
        SCRATCH_TEST(a_long_wav_has_no_seams_on_any_number_of_threads),
        SCRATCH_TEST(a_part_must_lie_in_the_recording),
        SCRATCH_TEST(a_change_alters_the_digest_of_its_own_part_only),
        SCRATCH_TEST(a_rendering_keeps_the_sound_at_a_rate_that_the_game_plays),
        SCRATCH_TEST(ogg_is_the_same_each_time_and_known_as_ours_until_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
