/* What the page's text holds. tests/preview/browser checks what it does. */
#include "preview/page.h"
#include "preview/sound.h"
#include "quake/visemes.h"
#include "support/test.h"

#include <float.h>
#include <jansson.h>
#include <string.h>

static void users_text_cannot_leave_its_element(void **state)
{
    const char *text = "</script><!-- <b>\"Zoë\"</b> & \\";
    g_autoptr(Timeline) timeline = visemes_read("<a> AH9z");
    g_ptr_array_add(timeline->notes, g_strdup(text));
    g_autoptr(GString) page = g_string_new(NULL);
    preview_append_entry(page, &(PreviewLine){text, text, text, text, text, timeline, true, NULL});

    const char *data = strchr(page->str, '>') + 1;
    json_t *line = json_loadb(data, strcspn(data, "<"), 0, NULL);
    static const char *const KEYS[] = {"name", "language", "transcript", "status", "problem"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        assert_string_equal(json_string_value(json_object_get(line, KEYS[i])), text);
    json_decref(line);
}

/* A second of a tone, and a few samples that do not fill a block. */
static char *encode_tone(float gain, float offset)
{
    enum { COUNT = AUDIO_RATE_HZ + 8 };
    g_autofree float *samples = g_new(float, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        samples[i] = offset + gain * (i % 8 < 4 ? 1.0F : -1.0F);
    GString *text = g_string_new(NULL);
    preview_append_sound(text, &(Audio){samples, COUNT, 100});
    return g_string_free(text, FALSE);
}

static void sound_is_the_same_at_any_gain_and_offset(void **state)
{
    g_autofree char *plain = encode_tone(0.5F, 0);
    assert_true(g_str_has_prefix(plain, "A////BBBB////"));
    assert_int_equal(strlen(plain), 501 * 33);
    g_autofree char *faint = encode_tone(1.0F / 1024, 0.25F);
    assert_string_equal(faint, plain);
}

static void silence_and_absurd_levels_take_a_digit_a_block(void **state)
{
    const float gains[] = {0, FLT_MIN, FLT_MAX};
    for (size_t i = 0; i < G_N_ELEMENTS(gains); i++) {
        g_autofree char *text = encode_tone(gains[i], 0);
        assert_int_equal(strlen(text), 501);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(users_text_cannot_leave_its_element),
        cmocka_unit_test(sound_is_the_same_at_any_gain_and_offset),
        cmocka_unit_test(silence_and_absurd_levels_take_a_digit_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
