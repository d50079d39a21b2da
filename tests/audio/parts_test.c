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

static void write_repeated_tones(const char *path, int format, uint32_t rate_hz, size_t frame_count)
{
    g_autofree float *second = tones_frames(rate_hz, (const float[]){1}, 1);
    SF_INFO info = {.samplerate = (int)rate_hz, .channels = 1, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    for (size_t at = 0; at < frame_count; at += rate_hz)
        assert_true(sf_writef_float(file, second, (sf_count_t)MIN(frame_count - at, rate_hz)) > 0);
    sf_close(file);
}

static Audio *decode_in_one_go(const char *path)
{
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    g_autofree float *frames = g_new(float, (size_t)info.frames);
    assert_int_equal(sf_readf_float(file, frames, info.frames), info.frames);
    sf_close(file);
    return audio_from_samples(frames, (size_t)info.frames, 1, (uint32_t)info.samplerate, NULL);
}

static void assert_no_seams(const char *path)
{
    g_autoptr(Audio) streamed = decode_in_one_go(path);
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

static void a_long_recording_has_no_seams_on_any_number_of_threads(void **state)
{
    const char *path = scratch_path(state, "long");
    for (size_t i = 0; i < 3; i++) {
        write_repeated_tones(path, FORMATS[i], 11025, 305 * 11025 + 7);
        assert_no_seams(path);
    }
}

static void a_gap_in_a_long_recording_is_not_skipped(void **state)
{
    const AudioSource whole = {.path = scratch_path(state, "long")};
    for (size_t i = 1; i < 3; i++) {
        write_repeated_tones(whole.path, FORMATS[i], 11025, (size_t)305 * 11025);
        g_autoptr(GByteArray) bytes = g_bytes_unref_to_array(file_read(whole.path, G_MAXINT, NULL));
        g_byte_array_remove_range(bytes, bytes->len / 2, bytes->len / 100);
        scratch_write(state, "long", bytes->data, bytes->len);
        g_autoptr(GError) error = NULL;
        assert_null(audio_decode_on(&whole, 2, &error));
        assert_non_null(strstr(error->message, "damaged"));
        assert_null(audio_decode(&(AudioSource){whole.path, NULL, 140000, 170000}, NULL));
        g_autoptr(Audio) before = audio_decode(&(AudioSource){whole.path, NULL, 0, 9000}, NULL);
        assert_non_null(before);
    }
}

/* The lengths lie on either side of half a hundredth of a second. */
static void vorbis_at_half_its_rate_keeps_its_length_and_its_place(void **state)
{
    const char *path = scratch_path(state, "line.ogg");
    static const size_t FRAME_COUNTS[] = {44320, 44321, 44761, 44762};
    for (size_t i = 0; i < G_N_ELEMENTS(FRAME_COUNTS); i++) {
        write_repeated_tones(path, FORMATS[2], 44100, FRAME_COUNTS[i]);
        g_autoptr(Audio) expected = decode_in_one_go(path);
        g_autoptr(Audio) whole = audio_decode(&(AudioSource){.path = path}, NULL);
        assert_int_equal(whole->length_cs, expected->length_cs);
        assert_true(tones_likeness(whole) > 0.97);
        g_autoptr(Audio) end = audio_decode(&(AudioSource){path, NULL, 10, 0}, NULL);
        assert_int_equal(end->length_cs, expected->length_cs - 1);
    }
}

static void kept_codebooks_change_no_sample(void **state)
{
    static const uint32_t RATES_HZ[] = {8000, 22050, 44100, 48000};
    const AudioSource source = {.path = scratch_path(state, "line.ogg")};
    g_autoptr(GPtrArray) firsts = g_ptr_array_new_with_free_func((GDestroyNotify)audio_free);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(RATES_HZ); i++) {
        tones_write(source.path, FORMATS[2], RATES_HZ[i % G_N_ELEMENTS(RATES_HZ)]);
        g_autoptr(GBytes) at_full_rate = audio_render(&source, &(Rendering){0}, NULL);
        g_autoptr(Audio) rendered = audio_decode(&(AudioSource){.bytes = at_full_rate}, NULL);
        assert_int_equal(rendered->length_cs, 100);
        Audio *audio = audio_decode(&source, NULL);
        g_ptr_array_add(firsts, audio);
        const Audio *first = firsts->pdata[i % G_N_ELEMENTS(RATES_HZ)];
        assert_memory_equal(audio->samples, first->samples, first->sample_count * sizeof(float));
    }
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
        SCRATCH_TEST(a_long_recording_has_no_seams_on_any_number_of_threads),
        SCRATCH_TEST(a_gap_in_a_long_recording_is_not_skipped),
        SCRATCH_TEST(vorbis_at_half_its_rate_keeps_its_length_and_its_place),
        SCRATCH_TEST(kept_codebooks_change_no_sample),
        SCRATCH_TEST(a_part_must_lie_in_the_recording),
        SCRATCH_TEST(a_change_alters_the_digest_of_its_own_part_only),
        SCRATCH_TEST(a_rendering_keeps_the_sound_at_a_rate_that_the_game_plays),
        SCRATCH_TEST(ogg_is_the_same_each_time_and_known_as_ours_until_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
