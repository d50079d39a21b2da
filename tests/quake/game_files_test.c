#include "quake/language_file.h"
#include "quake/name.h"
#include "quake/shaders.h"
#include "quake/track.h"
#include "quake/visemes.h"
#include "support/game_files.h"
#include "support/test.h"
#include "update/sound_shaders.h"
#include "update/subtitles.h"
#include "update/wording.h"

#include <string.h>

enum { ROUNDS = 2000, SEED = 4 };

#define PICK(random, choices) (choices)[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))]

static void append_token(GString *file, GRand *random, const char *token)
{
    static const char *const GAPS[] = {
        " ",          "\t",           "\n",     "\r\n",
        " // c \"\n", " /* {\n} */ ", "\n\n  ", " // lipsmith 1 language=english inputs=2\r\n"};
    g_string_append(g_string_append(file, token), PICK(random, GAPS));
}

static GString *random_declarations(GRand *random)
{
    static const char *const TYPES[] = {"lipSync", "LIPSYNC", ""};
    static const char *const NAMES[] = {"vo_a", "\"1-b\"", "gate/c.wav", "\xE9t\xE9"};
    static const char *const KEYS[] = {"description",         "TEXT",           "hmm",
                                       "visemes \"english\"", "Visemes french", "unknown"};
    static const char *const VALUES[] = {"\"\"",       "\"  {idle}{happy} x100a \"",
                                         "\"#str_1\"", "bare",
                                         "'a'",        "\"a\" \\\n\"b\"",
                                         "\"// \\\"",  "\"\xE0\xC3\xA9\""};
    GString *file = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 0, 4); count > 0; count--) {
        append_token(file, random, PICK(random, TYPES));
        append_token(file, random, PICK(random, NAMES));
        append_token(file, random, "{");
        for (int keys = g_rand_int_range(random, 0, 5); keys > 0; keys--) {
            append_token(file, random, PICK(random, KEYS));
            append_token(file, random, PICK(random, VALUES));
        }
        g_string_append(file, g_rand_boolean(random) ? "}" : "}\n");
    }
    return file;
}

static void accepted_files_are_written_back_and_updated_without_loss(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(GString) text = random_declarations(random);
        g_autoptr(GBytes) bytes = file_bytes(text->str, text->len);
        g_autoptr(DeclarationFile) file = declarations_parse("a.lipsync", bytes);
        const char *broken = game_file_check(file->source, NULL)
                                 ? check_declarations(text->str, text->len)
                                 : "it is accepted";
        if (broken)
            fail_msg("not so that %s:\n%s", broken, text->str);
    }
}

static void a_value_that_runs_into_a_string_is_refused(void **state)
{
    const char *const texts[] = {"a{visemes english x\"\"}", "a{text x \\ \"b\"}", "a{text ,b}"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *findings = lint_text("a.lipsync", texts[i], strlen(texts[i]));
        assert_non_null(strstr(findings, "1: error: a value lacks its opening quote"));
        assert_null(check_declarations(texts[i], strlen(texts[i])));
    }
}

static void braces_that_pair_across_strings_still_pair_after_an_update(void **state)
{
    const char declaration[] = "a{visemes english\"{\" hmm \"}\"}";
    const char shader[] = "s{// lipsmith 1 shader={\n\"}\"}";
    g_autofree char *findings = lint_text("a.sndshd", shader, strlen(shader));
    assert_null(strstr(findings, "error"));
    assert_null(check_declarations(declaration, strlen(declaration)));
    assert_null(check_shaders(shader, strlen(shader)));
}

static void a_replaced_subtitle_keeps_its_escapes_and_so_the_file_its_encoding(void **state)
{
    const char text[] = "{\"#str_1\" \"\\x82é\"}";
    assert_null(check_language_file(text, strlen(text)));
}

static void a_subtitle_goes_below_a_last_line_that_has_no_end(void **state)
{
    assert_null(check_language_file("{//\r", 4));
}

static void strings_after_a_text_of_two_lines_are_no_entry(void **state)
{
    const char text[] = "{\n\"#str_1\" \"a\"\\\n\"b\" \"c\" \"d\"\n}";
    assert_null(check_language_file(text, strlen(text)));
}

static char *random_text(GRand *random)
{
    static const char *const PIECES[] = {
        "\"", "{", "}",  "{happy}", "\\", "\n", "\r", "%",        "//",     "/*", "*/", "<",
        ">",  "=", " ",  "-",       ".",  "1",  "a",  "guide",    "sound",  "é",  "Ã",  "©",
        "š",  "я", "台", "«",       "”",  "＂", "｛", "\xC2\x85", "\uFEFF", "'",  "😀",  "e\u0301"};
    GString *text = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 0, 6); count > 0; count--)
        g_string_append(text, PICK(random, PIECES));
    return g_string_free(text, FALSE);
}

static char *random_visemes(GRand *random)
{
    g_autoptr(Timeline) timeline = visemes_read("x250a {a} <a> m1a <a> AA120z {a}");
    for (size_t i = 0; i < 2; i++) {
        g_free(timeline->words[i].text);
        g_free(timeline->cues[i].name);
        timeline->words[i].text = random_text(random);
        timeline->cues[i].name = random_text(random);
    }
    return visemes_write(timeline);
}

static void assert_lint_passes(const char *path, Patch *patch)
{
    g_autoptr(GBytes) bytes = patch_apply(patch, NULL);
    const char *text = g_bytes_get_data(bytes, NULL);
    g_autofree char *findings = lint_text(path, text, g_bytes_get_size(bytes));
    if (strstr(findings, ": error: "))
        fail_msg("%s%s", findings, text);
}

static void lint_finds_no_error_in_what_is_written(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GBytes) nothing = file_bytes("", 0);
    g_autoptr(LanguageFile) blank = language_file_parse("polish_a.lang", nothing);
    for (int round = 0; round < ROUNDS; round++) {
        g_autofree char *given = random_text(random);
        g_autofree char *text = random_text(random);
        g_autofree char *visemes = random_visemes(random);
        g_autofree char *name = name_make_safe(given);
        g_autofree char *token = name_token(name);
        g_autofree char *head = g_strconcat("lipSync ", token, NULL);
        g_autofree char *sample = g_strconcat(VOICE_PREFIX, given, NULL);
        g_autoptr(Patch) declaration = patch_new(blank->source);
        patch_open_block(declaration, head);
        wording_write(declaration, NULL, &(Wording){"english", text, text, NULL, false});
        track_write(declaration, NULL, &(TrackChange){.language = "english", .visemes = visemes});
        patch_close_block(declaration);
        assert_lint_passes("a.lipsync", declaration);

        g_autoptr(Patch) shader = patch_new(blank->source);
        shader_write(shader, NULL, name, text, sample);
        assert_lint_passes("a.sndshd", shader);

        g_autoptr(Patch) subtitle = patch_new(blank->source);
        patch_open_block(subtitle, NULL);
        subtitle_write(subtitle, blank, "#str_1", name, text);
        patch_close_block(subtitle);
        assert_lint_passes("polish_a.lang", subtitle);
    }
}

static void assert_subtitle(const char *path, const char *contents, const char *expected)
{
    g_autoptr(GBytes) bytes = file_bytes(contents, strlen(contents));
    g_autoptr(LanguageFile) file = language_file_parse(path, bytes);
    g_autofree char *text = language_file_text(file, "#str_1");
    assert_true(game_file_check(file->source, NULL));
    assert_string_equal(text, expected);
}

static void subtitles_are_read_in_their_encoding_with_their_escapes(void **state)
{
    assert_subtitle("s/Russian_a.lang", "{\"#str_1\" \"\xC4\xE0\"}", "Да");
    assert_subtitle("russian_a.lang", "\xEF\xBB\xBF{\"#str_1\" \"Да\"}", "Да");
    assert_subtitle("polish.lang", "{\"#str_1\" \"\xB3\"}", "ł");
    assert_subtitle("french_a.lang", "{\"#str_1\" \"é” \"// \xE9\n}", "é” ");
    assert_subtitle("english_a.lang",
                    "{\"#str_1\" \"old\" \"#str_1\" \"\\\"a\\\\\\n\\65\\x42\" \\ \"c\"}",
                    "\"a\\\nABc");
}

static void a_shader_has_only_its_samples_counted(void **state)
{
    const char *text =
        "a { description \"and/or\" frequencyshift 0.8,1.2 leadin sound/vo/b volume\n"
        "shakeData 0 a/c minDistance 80// sound/x\n Sound\\VO//a.WAV }";
    g_autoptr(GBytes) bytes = file_bytes(text, strlen(text));
    g_autoptr(ShaderFile) file = shaders_parse("a.sndshd", bytes);
    const Shader *shader = file->all->pdata[0];
    g_autofree char *sample = token_text(shader->sample);
    g_autofree char *key = sample_key(sample);
    assert_int_equal(shader->sample_count, 1);
    assert_true(shader->has_voice_sample);
    assert_string_equal(key, "sound/vo/a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accepted_files_are_written_back_and_updated_without_loss),
        cmocka_unit_test(a_value_that_runs_into_a_string_is_refused),
        cmocka_unit_test(braces_that_pair_across_strings_still_pair_after_an_update),
        cmocka_unit_test(a_replaced_subtitle_keeps_its_escapes_and_so_the_file_its_encoding),
        cmocka_unit_test(strings_after_a_text_of_two_lines_are_no_entry),
        cmocka_unit_test(a_subtitle_goes_below_a_last_line_that_has_no_end),
        cmocka_unit_test(lint_finds_no_error_in_what_is_written),
        cmocka_unit_test(subtitles_are_read_in_their_encoding_with_their_escapes),
        cmocka_unit_test(a_shader_has_only_its_samples_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
