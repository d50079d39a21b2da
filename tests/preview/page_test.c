/* What the page's text holds. tests/preview/browser checks what it does. */
#include "preview/faults.h"
#include "preview/page.h"
#include "preview/segments.h"
#include "preview/sound.h"
#include "quake/visemes.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

static void users_text_cannot_leave_its_element(void **state)
{
    g_autoptr(json_t) line = json_pack("{ss}", "name", "</script><!-- <b>\"Zoë\"</b> & \\");
    g_autoptr(GString) page = g_string_new(NULL);
    page_append_line(page, line);
    const char *data = strchr(page->str, '>') + 1;
    g_autoptr(json_t) read = json_loadb(data, strcspn(data, "<"), 0, NULL);
    assert_true(json_equal(read, line));
}

/* The peak of a square wave, after its way to the page and back. */
static float peak_after_encoding(float gain)
{
    enum { COUNT = AUDIO_RATE_HZ + 8 };
    g_autofree float *samples = g_new(float, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        samples[i] = gain * (i % 8 < 4 ? 1.0F : -1.0F);
    g_autoptr(Audio) audio = audio_from_samples(samples, COUNT, 1, AUDIO_RATE_HZ, NULL);
    g_autofree char *text = sound_as_text(audio, NULL);
    gsize size = 0;
    guchar *bytes = g_base64_decode(text, &size);
    g_autoptr(GBytes) file = g_bytes_new_take(bytes, size);
    g_autoptr(Audio) heard = audio_decode(&(AudioSource){.bytes = file}, NULL);
    assert_int_equal(heard->sample_count, COUNT);
    audio_read(heard, 0, COUNT, samples);
    return fabsf(samples[COUNT / 2]);
}

static void sound_is_at_full_scale_whatever_its_gain(void **state)
{
    assert_float_equal(peak_after_encoding(0.5F), 1, 0.01);
    assert_float_equal(peak_after_encoding(1.0F / 1024), 1, 0.01);
    assert_float_equal(peak_after_encoding(0), 0, 0);
}

static void a_string_comes_back_from_the_page_as_it_was(void **state)
{
    const char *visemes = "x99a x51a {happy} {idle} <Zo\xEB> z5f OW99z {pain} OW9z x3a {idle} ";
    g_autoptr(Timeline) timeline = visemes_read(visemes);
    g_autoptr(json_t) segments = segments_to_json(timeline, true);
    g_autoptr(json_t) cues = closing_cues_to_json(timeline);
    assert_int_equal(json_array_size(segments), 5);
    g_autoptr(Timeline) returned = segments_from_json(segments, cues, NULL);
    g_autofree char *written = visemes_write(returned);
    assert_string_equal(written, visemes);
}

static void segments_that_are_not_a_timeline_are_refused(void **state)
{
    static const char *const TEXTS[] = {
        "[]",
        "[3]",
        "[{'phoneme': 'QQ', 'end': 5, 'intensity': 0}]",
        "[{'phoneme': 'AA', 'end': 0, 'intensity': 0}]",
        "[{'phoneme': 'AA', 'end': 5.5, 'intensity': 0}]",
        "[{'phoneme': 'AA', 'end': 4294967301, 'intensity': 0}]",
        "[{'phoneme': 'AA', 'end': 5, 'intensity': 26}]",
        "[{'phoneme': 'AA', 'end': 5, 'intensity': 0, 'word': 1}]",
        "[{'phoneme': 'AA', 'end': 5, 'intensity': 0, 'cues': ['idle', null]}]",
        "[{'phoneme': 'AA', 'end': 5, 'intensity': 0}, {'phoneme': 'B', 'end': 5, 'intensity': 0}]",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(TEXTS[i]), "'", '"');
        g_autoptr(json_t) segments = json_loads(text, 0, NULL);
        assert_non_null(segments);
        assert_null(segments_from_json(segments, NULL, NULL));
    }
}

static void expect_played(const char *visemes, double fault_start, const char *expected)
{
    g_autoptr(json_t) line = json_object();
    faults_describe(line, visemes);
    const json_t *fault = json_array_get(json_object_get(line, "faults"), 0);
    assert_float_equal(json_real_value(json_object_get(fault, "start")), fault_start, 1e-6);
    g_autoptr(Timeline) played = segments_from_json(json_object_get(line, "played"), NULL, NULL);
    g_autofree char *written = visemes_write(played);
    assert_string_equal(written, expected);
}

static void a_broken_string_plays_as_in_the_game(void **state)
{
    expect_played("x10a AA160z m5z ", 0.1, "x10a AA16a m5z ");
    expect_played("x10a AA9z QQ10x m5z ", 0.19, "x10a AA9z ");
    expect_played("x10a xx100a m5z ", 0.1, "x10a ");
    expect_played("x20a <don't> d5z ", 0.2, "x20a ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(users_text_cannot_leave_its_element),
        cmocka_unit_test(sound_is_at_full_scale_whatever_its_gain),
        cmocka_unit_test(a_string_comes_back_from_the_page_as_it_was),
        cmocka_unit_test(segments_that_are_not_a_timeline_are_refused),
        cmocka_unit_test(a_broken_string_plays_as_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
