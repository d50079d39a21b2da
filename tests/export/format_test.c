#include "quake/visemes.h"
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
        {.extended_shapes = "GA"},
        {.frame_rate_hz = -24},
        {.frame_rate_hz = 0.5},
        {.frame_rate_hz = 1e9},
        {.frame_rate_hz = NAN},
        {.min_hold_frames = 101},
        {.rig = rig_built_in("oculus"), .preston_blair = true},
        {.rig = rig_built_in("vrm")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(export_check(export_format_find("moho"), &wrong[i], &error));
        assert_non_null(error);
    }
}

static void each_format_knows_its_own_files_and_no_others(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("x10a <go> g5f OW90z");
    const AudioSource recording = {.path = "samples/voices/medic.ogg"};
    g_autoptr(GBytes) plain_wav = audio_render(&recording, &(Rendering){0}, NULL);
    static const char SHEET[] = "time,text\n0.5,Hello\n";
    for (const ExportFormat *const *writer = export_formats(); *writer; writer++) {
        g_autoptr(GString) file =
            export_recording((*writer)->name, timeline, (ExportOptions){0}, &recording);
        for (const ExportFormat *const *reader = export_formats(); *reader; reader++)
            assert_int_equal(export_recognises(*reader, file->str, file->len), reader == writer);
        assert_false(export_recognises(*writer, SHEET, sizeof SHEET - 1));
        assert_false(export_recognises(*writer, g_bytes_get_data(plain_wav, NULL),
                                       g_bytes_get_size(plain_wav)));
    }
}

static void the_fingerprint_follows_what_changes_the_file(void **state)
{
    g_autoptr(Rig) rig = rig_parse("shape,sounds\nopen,* SIL\n", NULL);
    g_autoptr(Rig) same = rig_parse("# Mine\nSounds;Shape\n* sil;open\n", NULL);
    g_autoptr(Rig) other = rig_parse("shape,sounds,weight\nopen,* SIL,0.9\n", NULL);
    const struct {
        const char *format;
        ExportOptions options, changed;
        bool differs;
    } CASES[] = {
        {"curves", {.rig = rig}, {.rig = same}, false},
        {"curves", {.rig = rig}, {.rig = other}, true},
        {"curves", {0}, {.frame_rate_hz = 30}, true},
        {"curves", {0}, {.min_hold_frames = 3}, false},
        {"moho", {0}, {.min_hold_frames = 3}, true},
        {"moho", {0}, {.preston_blair = true}, true},
        {"moho", {0}, {.extended_shapes = ""}, true},
        {"rhubarb-tsv", {0}, {.frame_rate_hz = 30}, false},
        {"rhubarb-tsv", {.min_hold_frames = 2}, {.min_hold_frames = 2, .frame_rate_hz = 30}, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const ExportFormat *format = export_format_find(CASES[i].format);
        g_autofree char *before = export_fingerprint(format, &CASES[i].options);
        g_autofree char *after = export_fingerprint(format, &CASES[i].changed);
        assert_int_equal(!g_str_equal(before, after), CASES[i].differs);
    }
}

static void an_idle_option_changes_nothing_and_any_other_does(void **state)
{
    const ExportOptions CHOICES[] = {
        {.rig = rig_built_in("preston-blair")},
        {.extended_shapes = ""},
        {.frame_rate_hz = 50},
        {.min_hold_frames = 9},
        {.preston_blair = true},
    };
    g_autoptr(Timeline) timeline = visemes_read("x30a f10z AA20z m8z IY20z x30a");
    const AudioSource recording = {.path = "samples/voices/medic.ogg"};
    for (const ExportFormat *const *format = export_formats(); *format; format++) {
        g_autoptr(GString) plain =
            export_recording((*format)->name, timeline, (ExportOptions){0}, &recording);
        for (size_t i = 0; i < G_N_ELEMENTS(CHOICES); i++) {
            g_autoptr(GString) chosen =
                export_recording((*format)->name, timeline, CHOICES[i], &recording);
            assert_int_equal(g_string_equal(chosen, plain),
                             export_idle_options(*format, &CHOICES[i]) != 0);
        }
    }
}

static void any_sounds_give_valid_files(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        g_autoptr(Timeline) timeline = random_sounds(random);
        for (const ExportFormat *const *format = export_formats(); *format; format++) {
            if ((*format)->is_binary)
                continue;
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
        if (g_str_equal((*format)->name, "source"))
            continue;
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
        cmocka_unit_test(each_format_knows_its_own_files_and_no_others),
        cmocka_unit_test(the_fingerprint_follows_what_changes_the_file),
        cmocka_unit_test(an_idle_option_changes_nothing_and_any_other_does),
        cmocka_unit_test(any_sounds_give_valid_files),
        SCRATCH_TEST(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
