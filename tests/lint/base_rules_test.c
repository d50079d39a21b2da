#include "support/archives.h"
#include "support/base_game.h"
#include "support/shell.h"
#include "support/test.h"

#define COPY_CONVOY "cp ../unpacked/lipsync/* lipsync && "

static int set_up(void **state)
{
    scratch_set_up(state);
    base_game_make(state,
                   "mkdir def && echo 'entityDef a { \"lipsync_a\" \"vo_gone\" }' >def/a.def && "
                   "echo 'stray words' >lipsync/zz.lipsync && cp -r . ../unpacked");
    return 0;
}

/* Lints a mod that `command` makes in empty folders. */
static const char *lint_after(void **state, int status, const char *command, const char *arguments)
{
    g_autofree char *whole = g_strconcat(
        DEFINE_ZIPPED "rm -rf m m.pk4; mkdir -p m/{def,maps,lipsync,strings,sound}; cd m && ",
        command, " && cd .. && lipsmith lint ", arguments, NULL);
    return shell_run(state, status, whole);
}

static void what_a_mod_only_copies_is_not_its_fault(void **state)
{
    assert_has(lint_after(state, 0, "cp -r ../unpacked/* .", "m"), "0 errors, 0 warnings");
    assert_has(lint_after(state, 0, "sed 1G ../unpacked/lipsync/convoy.* >lipsync/a.lipsync", "m"),
               "0 errors, 0 warnings");
}

static void what_it_changes_or_adds_is(void **state)
{
    static const struct {
        int status;
        const char *command, *finding;
    } CASES[] = {
        {1, COPY_CONVOY "sed -i 's/<way>/<w-y>/' lipsync/c*", "error: <w-y> is not"},
        {1, COPY_CONVOY "sed -i 's/<way>/x20a/' lipsync/c*",
         "pak001.pk4/sound/vo_english/gate/10_1"},
        {1, "echo 'vo_gate_10_1 {}' >lipsync/mine.lipsync",
         "mine.lipsync:1: error: *plays the one at q4base/pak001.pk4/lipsync/convoy.lipsync:1"},
        {1, "echo 'vo_gate_10_1 { sound/vo/a }' >sound/mine.sndshd", "error: *convoy_vo.sndshd:1"},
        {0, "echo 'vo_gate_10_1 {}' >lipsync/convoy.lipsync", "loses 1 of the names*vo_gate_20_1"},
        {0, "mkdir -p sound/vo_english/gate; sox" SAMPLE("english/gate/10_1") "$_/10_1.wav",
         "10_1.wav:1: warning: *prefers an .ogg*pak001.pk4"},
        {0, "echo '{ \"#str_300001\" \"Other\" }' >strings/english_a.lang",
         "takes #str_300001 from*english_lips.lang"},
        {0, "echo 'vo_gate_20_1 { description \"Run!\" text \"#str_300001\" }' >lipsync/a.lipsync",
         "a.lipsync:1: warning: vo_gate_20_1 shares #str_300001 with vo_gate_10_1"},
        {0, "sed 's/}/\"lipsync_b\" \"vo_typo\" }/' ../unpacked/def/a.def >def/a.def",
         "a.def:1: warning: *named vo_typo"},
        {0,
         "echo '{ \"a\" \"lipsync_a\" \"b\" \"\" \"lipsync_c\" \"VO_gate_10_1\"\n"
         "\"LipSync_d\" \"vo_typo\" // \"lipsync_e\" \"e\"\n}' >maps/a.map",
         "a.map:2: warning: *named vo_typo"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *said = lint_after(state, CASES[i].status, CASES[i].command, "m");
        assert_has(said, CASES[i].finding);
        assert_has(said, CASES[i].status ? "1 error, 0 warnings" : "0 errors, 1 warning\n");
    }
}

static void an_archive_hides_a_subfolder_that_has_no_entry(void **state)
{
#define NESTED \
    "mkdir lipsync/ai; cp ../unpacked/lipsync/c* lipsync/ai; cp -r . ../z; zipped ../m.pk4 ../z"
    assert_has(lint_after(state, 1, NESTED " flat", "m.pk4"),
               "m.pk4/lipsync/ai/convoy.lipsync:1: error: the game never loads this file");
    assert_has(lint_after(state, 0, NESTED, "m.pk4"), "0 errors, 0 warnings");
    assert_has(
        lint_after(state, 2, "mkdir ../z; cp -r ../unpacked $_; zipped ../m.pk4 ../z", "m.pk4"),
        "must be at its top");
}

static void only_chooses_lines(void **state)
{
    static const char SPOIL[] = COPY_CONVOY "sed -i 's/<way>/<w-y>/' lipsync/c*";
    assert_has(lint_after(state, 1, SPOIL, "m --only 'VO_*10*'"), "1 error");
    assert_has(lint_after(state, 0, SPOIL, "m --only '*20*'"), "0 errors, 0 warnings");
    assert_has(lint_after(state, 2, SPOIL, "m --only vo_typo"), "--only matches no line");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_mod_only_copies_is_not_its_fault),
        cmocka_unit_test(what_it_changes_or_adds_is),
        cmocka_unit_test(an_archive_hides_a_subfolder_that_has_no_entry),
        cmocka_unit_test(only_chooses_lines),
    };
    return cmocka_run_group_tests(tests, set_up, scratch_tear_down);
}
