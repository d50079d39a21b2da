#include "support/shell.h"
#include "support/test.h"

#define TAKE "sound/vo_english/gate/10_1"

/* Lints a fresh copy of the sample mod, which has no findings, after `change`. */
static const char *lint_after(void **state, int status, const char *change)
{
    g_autofree char *command = g_strconcat("rm -rf mod; cp -r $ROOT/samples/mod . && cd mod && ",
                                           change, " && lipsmith lint .", NULL);
    return shell_run(state, status, command);
}

static void recordings_that_the_game_cannot_play_are_errors(void **state)
{
    assert_has(lint_after(state, 1, "sox " TAKE ".ogg -b 24 " TAKE ".wav"),
               "10_1.wav:1: error: *16-bit*1 error, 0 warnings");
    assert_has(lint_after(state, 1, "sox " TAKE ".ogg -r 48000 " TAKE ".wav"),
               "10_1.wav:1: error: *48000 Hz*1 error, 0 warnings");
    assert_has(lint_after(state, 1, "mv " TAKE ".{ogg,wav}"),
               "10_1.wav:1: error: *convert it*1 error, 0 warnings");
    assert_has(lint_after(state, 1, "sox " TAKE ".{ogg,flac} && rm " TAKE ".ogg"),
               "10_1.flac:1: error: *convert it*1 error, 0 warnings");
    assert_has(lint_after(state, 1, ": >" TAKE ".ogg"),
               "10_1.ogg:1: error: the game cannot play it*1 error, 0 warnings");
    assert_has(lint_after(state, 0, "sox " TAKE ".ogg -r 11025 " TAKE ".wav"),
               "0 errors, 0 warnings");
}

static void a_string_of_another_length_is_an_error(void **state)
{
    assert_has(lint_after(state, 1, "sed -i '7s/ \"$/ x9a \"/' lipsync/*"),
               "gate.lipsync:7: error: the string of vo_gate_10_1 lasts *10_1.ogg lasts *1 error");
    assert_has(lint_after(state, 0, "sed -i '7s/ \"$/ x4a \"/' lipsync/*"), "0 errors, 0 warnings");
}

static void a_duplicate_in_another_file_is_an_error_if_it_differs(void **state)
{
    assert_has(lint_after(state, 1, "echo 'VO_GATE_10_1 {}' >lipsync/z.lipsync"),
               "z.lipsync:1: error: VO_GATE_10_1 is a duplicate name*gate.lipsync:1");
    assert_has(lint_after(state, 0, "cp lipsync/{gate,z}.lipsync"),
               "z.lipsync:1: warning: *duplicate*2 warnings");
    assert_has(lint_after(state, 0, "cp sound/{gate,z}.sndshd"),
               "z.sndshd:1: warning: *duplicate*2 warnings");
}

static void what_the_base_game_may_supply_is_a_warning(void **state)
{
    static const char *const CASES[][2] = {
        {"echo 'vo_lone {}' >lipsync/z.lipsync",
         "z.lipsync:1: warning: vo_lone has no sound shader"},
        {"echo 'vo_z { sound/vo/z }' >sound/z.sndshd",
         "z.sndshd:1: warning: vo_z has no recording in the mod"},
        {"echo 'vo_z { sound/vo/gate/10_1 }' >sound/z.sndshd",
         "z.sndshd:1: warning: vo_z has no lipSync"},
        {"rm sound/vo_french/gate/10_1.ogg",
         "gate.sndshd:11: warning: vo_gate_10_1 has no recording in sound/vo_french"},
        {"sed -i 9d lipsync/*",
         "gate.lipsync:1: warning: vo_gate_10_1 has a recording but no string in french"},
        {"sed -i /705588/d strings/french*",
         "gate.lipsync:4: warning: #str_705588 is in no strings/french_"},
        {"cp " TAKE "{,b}.ogg",
         "10_1b.ogg:1: warning: no shader has the sample sound/vo/gate/10_1b"},
        {"sed -i '11s|$| sound/vo/z|' sound/*.sndshd",
         "gate.sndshd:11: warning: vo_gate_10_1 has several samples"},
        {"cp sound/gate.sndshd sound/vo_french",
         "vo_french/gate.sndshd:1: warning: *top of sound/"},
        {"cp -r sound/vo_{french,fr}", "warning: *vo_fr: skipped*sound/vo_french"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *said = lint_after(state, 0, CASES[i][0]);
        assert_has(said, CASES[i][1]);
        assert_has(said, "0 errors, 1 warning\n");
    }
}

static void like_warnings_are_summed_up(void **state)
{
    assert_has(lint_after(state, 0, "seq -f 'vo_%g {}' 50 >lipsync/z.lipsync"),
               "vo_1 has*and 49 more*50 warnings");
    assert_string_equal(
        shell_run(state, 0,
                  "lipsmith lint mod 2>&- | wc -l; lipsmith lint -v mod 2>&- | wc -l;"
                  "lipsmith lint -q mod"),
        "1\n50\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(recordings_that_the_game_cannot_play_are_errors),
        SCRATCH_TEST(a_string_of_another_length_is_an_error),
        SCRATCH_TEST(a_duplicate_in_another_file_is_an_error_if_it_differs),
        SCRATCH_TEST(what_the_base_game_may_supply_is_a_warning),
        SCRATCH_TEST(like_warnings_are_summed_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
