#include "support/exported.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tool.h"

#include <jansson.h>
#include <locale.h>
#include <math.h>

static void formats_are_found_by_name_in_any_case(void **state)
{
    assert_string_equal(export_format_find("TextGrid")->name, "textgrid");
    assert_string_equal(export_format_find("moho")->extension, "dat");
    assert_null(export_format_find("lipsync"));
}

static void wrong_options_are_refused_with_a_reason(void **state)
{
    const ExportOptions wrong[] = {
        {.extended_shapes = "GA"}, {.frame_rate_hz = -24}, {.frame_rate_hz = 0.5},
        {.frame_rate_hz = 1e9},    {.frame_rate_hz = NAN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(export_options_check(&wrong[i], &error));
        assert_non_null(error);
    }
}

static void any_sounds_give_valid_files(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        g_autoptr(Timeline) timeline = random_sounds(random);
        for (const ExportFormat *const *format = export_formats(); *format; format++) {
            g_autofree char *text = export_timeline((*format)->name, timeline, (ExportOptions){0});
            assert_true(g_utf8_validate(text, -1, NULL));
            assert_true(g_str_has_suffix(text, "\n"));
            json_t *parsed = json_loads(text, 0, NULL);
            assert_int_equal(parsed != NULL, g_str_equal((*format)->extension, "json"));
            json_decref(parsed);
        }
    }
}

// NOLINTBEGIN(concurrency-mt-unsafe): the test has one thread
static void a_locale_with_a_decimal_comma_changes_nothing(void **state)
{
    g_free(TOOL_OUTPUT("localedef", "-i", "de_DE", "-f", "ISO-8859-1", scratch_path(state, "de")));
    g_setenv("LOCPATH", *state, TRUE);
    const char *visemes = "x10a {happy} <Zo\xEB> z5f OW90z";
    for (const ExportFormat *const *format = export_formats(); *format; format++) {
        g_autofree char *plain = export_visemes((*format)->name, visemes, (ExportOptions){0});
        assert_non_null(setlocale(LC_ALL, "de"));
        assert_string_equal(localeconv()->decimal_point, ",");
        g_autofree char *german = export_visemes((*format)->name, visemes, (ExportOptions){0});
        assert_non_null(setlocale(LC_ALL, "C"));
        assert_string_equal(german, plain);
    }
}
// NOLINTEND(concurrency-mt-unsafe)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formats_are_found_by_name_in_any_case),
        cmocka_unit_test(wrong_options_are_refused_with_a_reason),
        cmocka_unit_test(any_sounds_give_valid_files),
        SCRATCH_TEST(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
