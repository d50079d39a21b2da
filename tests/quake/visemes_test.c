#include "quake/visemes.h"
#include "support/test.h"

static void assert_marker(const char *word, const char *expected)
{
    g_autoptr(Timeline) timeline = visemes_read("<a> m1a ");
    g_free(timeline->words[0].text);
    timeline->words[0].text = g_strdup(word);
    g_autofree char *written = visemes_write(timeline);
    g_autofree char *whole = g_strconcat("<", expected, "> m1a ", NULL);
    assert_string_equal(written, whole);
}

static void a_marker_is_one_readable_token(void **state)
{
    static const char *const CASES[][2] = {
        {"don't", "dont"},
        {"well-known", "wellknown"},
        {"two words", "twowords"},
        {"1,000", "1000"},
        {"10:30", "1030"},
        {"3.5", "35"},
        {"U.S.S.", "U.S.S."},
        {"¡Ya", "Ya"},
        {"¿Qué", "Qu\xE9"},
        {"cœur", "c\x9Cur"},
        {"Łódź", "Lodz"},
        {"Привет", "Privet"},
        {"a//b=<", "ab"},
        {"%", "_"},
        {"2×2", "22"},
        {"Åšk", "Ask"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_marker(CASES[i][0], CASES[i][1]);
}

static void a_long_sound_repeats_its_phoneme(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("x150a AA99z h198b j100c");
    g_autofree char *written = visemes_write(timeline);
    assert_string_equal(written, "x99a x51a AA99z h99b h99b j99c j1c ");
}

static void a_string_reads_as_its_timeline(void **state)
{
    const char *visemes = "x12n {happy} <On> AA22z n3u x5g <sir> s3k ER17x x12o {idle} ";
    g_autoptr(Timeline) timeline = visemes_read(visemes);
    assert_int_equal(timeline_length_cs(timeline), 74);
    assert_int_equal(timeline->segments[2].phoneme, PH_N);
    assert_int_equal(timeline->segments[2].intensity, 'u' - 'a');
    assert_int_equal(timeline->words[1].first_segment, 4);
    assert_int_equal(timeline->words[1].segment_count, 2);
    g_autofree char *written = visemes_write(timeline);
    assert_string_equal(written, visemes);
}

static void what_plays_nothing_is_left_out(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("  {Idle}{happy}<a> b0a <b>m2a junk <c>");
    g_autofree char *written = visemes_write(timeline);
    assert_string_equal(written, "{idle} {happy} <b> m2a ");
    assert_null(visemes_read(" <a> x0a "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_marker_is_one_readable_token),
        cmocka_unit_test(a_long_sound_repeats_its_phoneme),
        cmocka_unit_test(a_string_reads_as_its_timeline),
        cmocka_unit_test(what_plays_nothing_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
