#include "audio/ogg_page.h"
#include "audio/ogg_seal.h"
#include "base/error.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tones.h"

#include <sndfile.h>
#include <string.h>

enum {
    PLAIN_WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    VORBIS = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    MP3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
    WAV_HEADER_BYTES = 44,
    GRANULE_OFFSET = 6,
};

static const struct {
    int format;
    Codec codec;
    double likeness;
} FORMATS[] = {
    {PLAIN_WAV, CODEC_WAV_16_BIT, 0.9999},
    {PLAIN_WAV | SF_ENDIAN_BIG, CODEC_WAV_16_BIT, 0.9999},
    {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, CODEC_OTHER, 0.999},
    {SF_FORMAT_WAV | SF_FORMAT_PCM_24, CODEC_OTHER, 0.9999},
    {SF_FORMAT_WAV | SF_FORMAT_PCM_32, CODEC_OTHER, 0.9999},
    {SF_FORMAT_WAV | SF_FORMAT_FLOAT, CODEC_OTHER, 0.9999},
    {SF_FORMAT_WAV | SF_FORMAT_DOUBLE, CODEC_OTHER, 0.9999},
    {SF_FORMAT_WAV | SF_FORMAT_ULAW, CODEC_OTHER, 0.999},
    {SF_FORMAT_WAVEX | SF_FORMAT_PCM_16, CODEC_WAV_16_BIT, 0.9999},
    {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, CODEC_OTHER, 0.9999},
    {SF_FORMAT_RF64 | SF_FORMAT_PCM_16, CODEC_OTHER, 0.9999},
    {SF_FORMAT_W64 | SF_FORMAT_PCM_16, CODEC_OTHER, 0.9999},
    {SF_FORMAT_AIFF | SF_FORMAT_PCM_16, CODEC_OTHER, 0.9999},
    {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, CODEC_OTHER, 0.9999},
    {VORBIS, CODEC_OGG_VORBIS, 0.98},
    {SF_FORMAT_OGG | SF_FORMAT_OPUS, CODEC_OTHER, 0.98},
    {MP3, CODEC_OTHER, 0.98},
};

static GString *encoded(void **state, int format, uint32_t rate_hz)
{
    const char *path = scratch_path(state, "whole");
    tones_write(path, format, rate_hz);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

static const char *saved(void **state, const GString *bytes)
{
    return scratch_write(state, "changed.wav", bytes->str, (gssize)bytes->len);
}

static void set_u32(GString *bytes, gsize offset, uint32_t value)
{
    value = GUINT32_TO_LE(value);
    g_string_overwrite_len(bytes, offset, (const char *)&value, sizeof value);
}

static void assert_refused(const char *path, Fault fault, const char *words)
{
    g_autoptr(GError) error = NULL;
    assert_null(audio_decode(&(AudioSource){.path = path}, &error));
    assert_true(g_error_matches(error, FAULT_DOMAIN, (int)fault));
    assert_non_null(strstr(error->message, words));
}

static void each_format_is_known_by_its_content(void **state)
{
    const char *path = scratch_path(state, "wrong extension.OGG");
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        tones_write(path, FORMATS[i].format, 48000);
        assert_decodes_to_tones(path, FORMATS[i].likeness);
        AudioInfo info;
        assert_true(audio_probe(&(AudioSource){.path = path}, &info, NULL));
        assert_int_equal(info.codec, FORMATS[i].codec);
        assert_int_equal(info.rate_hz, 48000);
        assert_int_equal(info.channel_count, 1);
    }
}

static void each_format_decodes_from_memory(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(encoded(state, FORMATS[i].format, 48000));
        g_autoptr(Audio) audio =
            audio_decode(&(AudioSource){.path = "unopened", .bytes = bytes}, NULL);
        assert_non_null(audio);
        assert_true(tones_likeness(audio) >= FORMATS[i].likeness);
    }
}

static void each_format_is_reported_when_cut_short(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        g_autoptr(GString) bytes = encoded(state, FORMATS[i].format, 48000);
        g_string_truncate(bytes, bytes->len * 9 / 10);
        assert_refused(saved(state, bytes), FAULT_INPUT, "cut short");
    }
}

static void a_wav_from_a_pipe_runs_to_its_end(void **state)
{
    const uint32_t sizes[] = {0, 0x7FFFF000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GString) bytes = encoded(state, PLAIN_WAV, 22050);
        set_u32(bytes, WAV_HEADER_BYTES - 4, sizes[i]);
        assert_decodes_to_tones(saved(state, bytes), 0.9999);
        set_u32(bytes, 4, sizes[i]);
        assert_decodes_to_tones(saved(state, bytes), 0.9999);
    }
}

static void a_size_that_counts_the_header_is_no_cut(void **state)
{
    g_autoptr(GString) bytes = encoded(state, PLAIN_WAV, 22050);
    set_u32(bytes, WAV_HEADER_BYTES - 4, (uint32_t)bytes->len);
    assert_decodes_to_tones(saved(state, bytes), 0.9999);
    assert_refused(saved(state, g_string_truncate(bytes, bytes->len - 2)), FAULT_INPUT,
                   "cut short");
}

static void rf64_and_flac_from_a_pipe_run_to_their_end(void **state)
{
    g_autoptr(GString) rf64 = encoded(state, SF_FORMAT_RF64 | SF_FORMAT_PCM_16, 22050);
    memset(rf64->str + 20, 0, 3 * sizeof(uint64_t));
    assert_decodes_to_tones(saved(state, rf64), 0.9999);

    g_autoptr(GString) flac = encoded(state, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 22050);
    set_u32(flac, 22, 0);
    assert_decodes_to_tones(saved(state, flac), 0.9999);
    assert_refused(saved(state, g_string_truncate(flac, flac->len / 2)), FAULT_INPUT, "cut short");
}

static void editors_chunks_are_not_sound(void **state)
{
    static const char odd_chunk[] = "bext\5\0\0\0notes\0";
    g_autoptr(GString) bytes = encoded(state, PLAIN_WAV, 22050);
    g_string_insert_len(bytes, WAV_HEADER_BYTES - 8, odd_chunk, sizeof odd_chunk - 1);
    g_string_append_len(bytes, odd_chunk, sizeof odd_chunk - 1);
    set_u32(bytes, 4, (uint32_t)bytes->len - 8);
    assert_decodes_to_tones(saved(state, bytes), 0.9999);

    g_autoptr(GString) empty = g_string_truncate(encoded(state, PLAIN_WAV, 8000), WAV_HEADER_BYTES);
    set_u32(empty, WAV_HEADER_BYTES - 4, 0);
    g_string_append_len(empty, odd_chunk, sizeof odd_chunk - 1);
    assert_refused(saved(state, empty), FAULT_INPUT, "no samples");
}

static void an_mp3_with_no_header_is_read_to_its_end(void **state)
{
    g_autoptr(GString) bytes = encoded(state, MP3, 44100);
    assert_memory_equal(bytes->str + 21, "Xing", 4);
    g_string_overwrite(bytes, 21, "none");
    AudioInfo info;
    assert_true(audio_probe(&(AudioSource){.path = saved(state, bytes)}, &info, NULL));
    assert_in_range(info.length_cs, 100, 110);
}

static void an_mp3_inside_a_wav_is_read(void **state)
{
    static const char head[] = "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x55\0\1\0\x44\xAC\0\0"
                               "\0\0\0\0\1\0\0\0data\0\0\0";
    g_autoptr(GString) bytes = encoded(state, MP3, 44100);
    const uint32_t size = (uint32_t)bytes->len;
    g_string_prepend_len(bytes, head, WAV_HEADER_BYTES);
    set_u32(bytes, WAV_HEADER_BYTES - 4, size);
    g_string_append_len(bytes, "LIST\4\0\0\0INFO", 12);
    assert_decodes_to_tones(saved(state, bytes), 0.98);
    assert_refused(saved(state, g_string_truncate(bytes, size / 2)), FAULT_INPUT, "cut short");
}

static void joined_ogg_streams_are_not_taken_for_the_first(void **state)
{
    g_autoptr(GString) first = encoded(state, VORBIS, 22050);
    g_autoptr(GString) second = encoded(state, VORBIS, 22050);
    g_string_append_len(first, second->str, (gssize)second->len);
    assert_refused(saved(state, first), FAULT_INPUT, "ffmpeg");
}

static void an_ogg_stream_may_end_more_than_once(void **state)
{
    g_autoptr(GString) bytes = encoded(state, VORBIS, 22050);
    size_t last = 0;
    for (size_t at = 0; at < bytes->len;
         at += ogg_page_size((uint8_t *)bytes->str + at, bytes->len - at))
        last = at;
    const size_t size = bytes->len;
    g_autofree char *page = g_memdup2(bytes->str + last, size - last);
    g_string_append_len(bytes, page, (gssize)(size - last));
    set_u32(bytes, size + GRANULE_OFFSET, 30000);
    ogg_seal((uint8_t *)bytes->str, bytes->len);
    assert_decodes_to_tones(saved(state, bytes), 0.98);
}

static void unreadable_files_say_why(void **state)
{
    static const char m4a[] = "\0\0\0\x20"
                              "ftypM4A \0\0\0\0M4A mp42isom";
    assert_refused(scratch_write(state, "it's.m4a", m4a, sizeof m4a), FAULT_INPUT,
                   "it'\\''s.m4a' -vn converted.wav");
    assert_refused(scratch_write(state, "empty.wav", "", 0), FAULT_INPUT, "empty");
    assert_refused(scratch_path(state, "missing.wav"), FAULT_INPUT, "No such file");
    assert_refused(*state, FAULT_INPUT, "not a file");
    assert_refused(scratch_write(state, "lfs.wav", "version https://git-lfs.github.com/spec", -1),
                   FAULT_INPUT, "git lfs pull");
}

static void too_long_a_recording_is_refused_by_its_header(void **state)
{
    g_autoptr(GString) bytes = encoded(state, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 16000);
    set_u32(bytes, 22, GUINT32_SWAP_LE_BE(121 * 60 * 16000));
    assert_refused(saved(state, bytes), FAULT_LIMIT, "120 minutes");

    enum { XING_COUNT_OFFSET = 29, FRAMES_IN_BLOCK = 1152 };
    g_autoptr(GString) mp3 = encoded(state, MP3, 44100);
    set_u32(mp3, XING_COUNT_OFFSET, GUINT32_SWAP_LE_BE(121 * 60 * 44100 / FRAMES_IN_BLOCK));
    const AudioSource part = {saved(state, mp3), NULL, 0, 500};
    for (size_t i = 0; i < 2; i++) {
        g_autoptr(GError) error = NULL;
        assert_null(audio_decode(&part, &error));
        assert_non_null(strstr(error->message, "120 minutes"));
    }
}

static void a_leading_tag_costs_no_sound_and_hides_no_cut(void **state)
{
    static const char tag[10 + 1024] = "ID3\3\0\0\0\0\10\0";
    const int formats[] = {PLAIN_WAV, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, MP3};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GString) bytes = encoded(state, formats[i], 22050);
        g_string_prepend_len(bytes, tag, sizeof tag);
        assert_decodes_to_tones(saved(state, bytes), 0.98);
        g_string_truncate(bytes, bytes->len * 9 / 10);
        assert_refused(saved(state, bytes), FAULT_INPUT, "cut short");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_format_is_known_by_its_content),
        SCRATCH_TEST(each_format_decodes_from_memory),
        SCRATCH_TEST(each_format_is_reported_when_cut_short),
        SCRATCH_TEST(a_wav_from_a_pipe_runs_to_its_end),
        SCRATCH_TEST(a_size_that_counts_the_header_is_no_cut),
        SCRATCH_TEST(rf64_and_flac_from_a_pipe_run_to_their_end),
        SCRATCH_TEST(editors_chunks_are_not_sound),
        SCRATCH_TEST(an_mp3_with_no_header_is_read_to_its_end),
        SCRATCH_TEST(an_mp3_inside_a_wav_is_read),
        SCRATCH_TEST(joined_ogg_streams_are_not_taken_for_the_first),
        SCRATCH_TEST(an_ogg_stream_may_end_more_than_once),
        SCRATCH_TEST(unreadable_files_say_why),
        SCRATCH_TEST(too_long_a_recording_is_refused_by_its_header),
        SCRATCH_TEST(a_leading_tag_costs_no_sound_and_hides_no_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
