#include "files/glob.h"
#include "files/portable_name.h"
#include "support/shell.h"
#include "support/test.h"

#include <fnmatch.h>

static char *random_text(GRand *random, const char *const *pieces, int count)
{
    GString *text = g_string_new(NULL);
    for (int left = g_rand_int_range(random, 0, 7); left > 0; left--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, count)]);
    return g_string_free(text, FALSE);
}

static void patterns_match_as_in_the_c_library(void **state)
{
    static const char *const PIECES[] = {"a", "b",    "c",      "/",    "-",    "]",  "*",
                                         "?", "[ac]", "[!a-b]", "[]a]", "[a-]", "\\*"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 50000; i++) {
        g_autofree char *pattern = random_text(random, PIECES, G_N_ELEMENTS(PIECES));
        g_autofree char *name = random_text(random, PIECES, 7);
        if (glob_matches(pattern, name) != (fnmatch(pattern, name, 0) == 0))
            fail_msg("%s against %s", pattern, name);
    }
    assert_true(glob_matches("П?ИВЕТ*.wav", "привет 1.WAV"));
    assert_true(glob_matches("a[b", "a[b"));
}

static void several_recordings_are_a_batch(void **state)
{
    shell_run(state, 0,
              "cp -r $VOICES v; lipsmith generate v >folder; for inputs in 'v/*.ogg' 'v/*'; do "
              "lipsmith generate $inputs | cmp folder || exit; done; "
              "lipsmith generate '?/*.OGG' v/medic.ogg | cmp folder");
    assert_has(shell_run(state, 0,
                         "cp v/medic.ogg 'a*.ogg'; cp v/medic.ogg ab.ogg; "
                         "lipsmith generate 'a*.ogg' -t 'Hold still'"),
               "1 line");
    assert_has(shell_run(state, 2, "lipsmith generate 'v/*.wav'"), "v/*.wav: No such file");
    assert_has(shell_run(state, 2, "lipsmith generate v ab.ogg"), "v is not a recording");
    assert_has(shell_run(state, 2, "lipsmith generate ab.ogg v/medic.txt"),
               "v/medic.txt belongs to none");
    assert_has(shell_run(state, 1, "cp v/medic.ogg .; lipsmith generate medic.ogg v/*.ogg"),
               "would both be medic");
}

static void file_names_suit_windows_too(void **state)
{
    static const char *const CASES[][2] = {
        {"CON", "CON_"},
        {"aux/nul.2", "aux_/nul_.2"},
        {"com1/com/com10", "com1_/com/com10"},
        {"console", "console"},
        {"why? \"a\": b", "why_ _a__ b"},
        {"etc./ага /c", "etc._/ага _/c"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *name = portable_name(CASES[i][0]);
        assert_string_equal(name, CASES[i][1]);
    }
    assert_string_equal(
        shell_run(state, 0,
                  "cp $VOICES/medic.ogg .; printf 'name,audio,text\\nCON,medic.ogg,Hold\\na:b?.,"
                  "medic.ogg,Hold\\n' >a.csv; lipsmith generate -q a.csv -f json -o out; LC_ALL=C "
                  "ls out"),
        "CON_.json\na_b__.json\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_match_as_in_the_c_library),
        SCRATCH_TEST(several_recordings_are_a_batch),
        SCRATCH_TEST(file_names_suit_windows_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
