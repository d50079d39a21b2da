#include "support/shell.h"
#include "support/test.h"

#define GENERATE "lipsmith generate v -o out.lipsync"
#define RECORD_AGAIN "cp v/medic.ogg take.ogg && sox take.ogg v/medic.ogg pad 0.3 && "
#define EDIT_BY_HAND "sed -i 's/<Hold>/<Hald>/' out.lipsync && "
#define DROP_STAMPS "sed -i '/lipsmith 1/d' out.lipsync && "

static void generate_first(void **state)
{
    shell_run(state, 0, "cp -r $VOICES v && " GENERATE " && cp out.lipsync first");
}

static void a_run_with_nothing_to_do_needs_no_model_and_touches_nothing(void **state)
{
    generate_first(state);
    assert_string_equal(shell_run(state, 0,
                                  "touch -d 2001-01-01 out.lipsync; " GENERATE
                                  " --model nowhere && "
                                  "date -r out.lipsync +%Y"),
                        "2001\n3 lines: 3 unchanged\n");
}

static void recording_again_changes_one_string_and_its_stamp(void **state)
{
    generate_first(state);
    assert_has(shell_run(state, 0, RECORD_AGAIN GENERATE), "1 generated, 2 unchanged");
    assert_string_equal(shell_run(state, 0, "diff first out.lipsync | cut -c 1-16"),
                        "15,16c15,16\n< \t// lipsmith 1\n< \tvisemes\t\"engl\n---\n"
                        "> \t// lipsmith 1\n> \tvisemes\t\"engl\n");
}

static void a_hand_edit_survives_and_then_becomes_a_comment(void **state)
{
    generate_first(state);
    assert_has(shell_run(state, 0,
                         EDIT_BY_HAND "cp out.lipsync edited && " GENERATE
                                      " --force && cmp edited out.lipsync"),
               "2 generated, 1 kept");
    assert_has(shell_run(state, 0, RECORD_AGAIN GENERATE),
               "warning: medic (english): replaced a hand edit");
    assert_has(shell_read(state, "out.lipsync"),
               "\t// replaced english: \"*<Hald>*\"\n\t// lipsmith 1 language=*<Hold>");
    assert_has(shell_run(state, 0, GENERATE " && lipsmith lint out.lipsync"),
               "3 unchanged*0 errors, 0 warnings");
}

static void replace_edits_aligns_a_kept_line(void **state)
{
    generate_first(state);
    assert_has(shell_run(state, 0, EDIT_BY_HAND GENERATE " --replace-edits"),
               "1 generated, 2 unchanged");
    shell_run(state, 0,
              "grep -q '// replaced.*<Hald>' out.lipsync && grep -v '// replaced' out.lipsync | "
              "cmp - first");
}

static void strings_of_other_tools_stay_if_they_fit(void **state)
{
    generate_first(state);
    assert_has(shell_run(state, 0, DROP_STAMPS EDIT_BY_HAND "cp out.lipsync theirs && " GENERATE),
               "3 kept");
    shell_run(state, 0, "grep -v 'lipsmith 1' out.lipsync | cmp - theirs && " GENERATE " --check");
    assert_has(shell_run(state, 0, GENERATE " --force"), "3 kept");
    assert_has(shell_run(state, 0, "cp theirs out.lipsync && " RECORD_AGAIN GENERATE),
               "no stamp*1 generated, 2 kept");
    assert_has(shell_read(state, "out.lipsync"), "// replaced english: *<Hald>*visemes*<Hold>");
}

static void a_string_with_no_stamp_is_judged_by_listening(void **state)
{
    generate_first(state);
    /* Its phonemes come 30 ms late, and it has no rest at the end. */
    assert_has(shell_run(state, 0,
                         DROP_STAMPS
                         "sed -i -E '/visemes/{s/\\t\"x/\\t\"x3a x/; s/x[0-9]+a \"/\"/}' "
                         "out.lipsync; cp out.lipsync theirs; " GENERATE),
               "3 kept");
    assert_has(shell_run(state, 0,
                         "cp theirs out.lipsync; sox $VOICES/breach.ogg v/medic.ogg pad 0 9 trim 0 "
                         "$(soxi -D $VOICES/medic.ogg); " GENERATE),
               "medic (english): replaced one that had no stamp*1 generated, 2 kept");
}

static void a_string_of_rest_suits_only_silence(void **state)
{
    const char *rest = "lipSync a { visemes \"english\" \"x99a x1a \" }";
    scratch_write(state, "a.lipsync", rest, -1);
    assert_has(
        shell_run(
            state, 0,
            "sox -n -r 22050 a.wav trim 0 1; lipsmith generate a.wav -t '(beat)' -o a.lipsync"),
        "1 kept");
    scratch_write(state, "a.lipsync", rest, -1);
    assert_has(shell_run(state, 0,
                         "sox $VOICES/medic.ogg a.wav trim 0 1; lipsmith generate a.wav -t 'Hold "
                         "still' -o a.lipsync"),
               "1 generated");
}

static void an_unreadable_recording_leaves_its_string(void **state)
{
    generate_first(state);
    assert_has(
        shell_run(state, 1, "echo noise >v/medic.ogg; echo Other words >v/medic.txt; " GENERATE),
        "2 unchanged, 1 failed");
    shell_run(state, 0, "cmp first out.lipsync");
}

static void wording_follows_the_transcript_unless_it_was_edited(void **state)
{
    generate_first(state);
    shell_run(state, 0, "echo 'On my way, Sir!' >v/on_my_way.txt; " GENERATE);
    assert_has(shell_read(state, "out.lipsync"),
               "description\t\"On my way, Sir!\"\n\ttext\t\t\"On my way, Sir!\"");
    shell_run(state, 0,
              "sed -i '/text/s/On my way, Sir!/Coming!/' out.lipsync; echo 'On my way sir' "
              ">v/on_my_way.txt; " GENERATE);
    assert_has(shell_read(state, "out.lipsync"),
               "description\t\"On my way sir\"\n\ttext\t\t\"Coming!\"");
    shell_run(
        state, 0,
        "sed -i 's/Coming!/#str_1/' out.lipsync; echo 'On my WAY sir' >v/on_my_way.txt; " GENERATE);
    assert_has(shell_read(state, "out.lipsync"),
               "description\t\"On my WAY sir\"\n\ttext\t\t\"#str_1\"");
}

static void english_takes_the_description_from_a_dub_and_keeps_it(void **state)
{
    const char *french =
        "lipsmith generate $ROOT/samples/dubs/*.ogg -n go -l fr -o out.lipsync -t ";
    g_autofree char *command =
        g_strconcat(french,
                    "\"J'arrive mon capitaine\" && "
                    "lipsmith generate $VOICES/on_my_way.ogg -n go -o out.lipsync && ",
                    french, "\"J'arrive, mon capitaine\"", NULL);
    shell_run(state, 0, command);
    assert_has(shell_read(state, "out.lipsync"),
               "description\t\"On my way, sir.\"*\"french\"*\"english\"");
}

static void only_the_dictionary_entries_of_a_line_are_its_inputs(void **state)
{
    generate_first(state);
    scratch_write(state, "words.dict", "marine M AA R IY N\nunused AH N\n", -1);
    assert_has(shell_run(state, 0, GENERATE " --dictionary words.dict"),
               "1 generated, 2 unchanged");
}

static void check_lists_changes_and_writes_nothing(void **state)
{
    generate_first(state);
    assert_has(shell_run(state, 1, RECORD_AGAIN GENERATE " --check --model nowhere"),
               "medic (english) would be generated*out.lipsync would change");
    shell_run(state, 1, "lipsmith generate v -o new/out.lipsync --check");
    shell_run(state, 0, "cmp first out.lipsync && test ! -e new");
}

static void line_endings_and_other_bytes_stay(void **state)
{
    generate_first(state);
    shell_run(
        state, 0,
        "(echo '/* mine */ LIPSYNC  other{TEXT \"x\"}'; cat first; printf '// end') >out.lipsync &&"
        "sed -i 's/$/\\r/' out.lipsync v/*.txt && cp out.lipsync first && " GENERATE " --check");
    shell_run(
        state, 0,
        "cp v/medic.ogg v/new.ogg; cp v/medic.txt v/new.txt; " GENERATE " && "
        "cmp -n $(wc -c <first) first out.lipsync && ! grep -v $'\\r$' out.lipsync && " GENERATE
        " --check");
}

static void a_file_that_cannot_be_parsed_is_left_alone(void **state)
{
    generate_first(state);
    assert_has(
        shell_run(state, 2,
                  "sed -i '12s/\"$//' out.lipsync; cp out.lipsync broken; " RECORD_AGAIN GENERATE),
        "out.lipsync:12: a string has no closing quote");
    shell_run(state, 2, "lipsmith generate v -o v/medic.txt");
    shell_run(state, 2, "lipsmith generate v -o v/breach.ogg");
    shell_run(state, 0,
              "cmp broken out.lipsync && cmp v/medic.txt $VOICES/medic.txt && cmp v/breach.ogg "
              "$VOICES/breach.ogg");
}

/* These files are as the first release wrote them. Never generate them again. */
static void stamps_of_version_1_still_hold(void **state)
{
    shell_run(state, 0, "cp -r $ROOT/tests/cli/stamps_1 mod");
    const char *expected =
        "4 lines: 2 unchanged, 2 kept; 2 made by an older model, which --force renews\n";
    assert_string_equal(
        shell_run(
            state, 0,
            "cd mod; lipsmith generate script.csv --dictionary words.dict --check "
            "-o lipsync/gate.lipsync --strings strings/gate.lang --shaders sound/gate.sndshd"),
        expected);
    assert_string_equal(
        shell_run(state, 0, "lipsmith generate mod --dictionary mod/words.dict --check"), expected);
}

static void a_kept_string_that_would_drop_the_level_is_told(void **state)
{
    generate_first(state);
    assert_has(shell_run(state, 0, "sed -i 's/<Hold>/<Hold,>/' out.lipsync; " GENERATE),
               "medic (english): mend the kept string*<Hold,> is not exactly one token*1 kept");
}

static void a_merge_conflict_is_left_alone(void **state)
{
    generate_first(state);
    assert_has(shell_run(state, 2,
                         "sed -i '7{h;s/.*/<<<<<<< ours/p;g;p;s/.*/=======/p;g;p;s/.*/>>>>>>> "
                         "theirs/}' out.lipsync; " GENERATE),
               "out.lipsync:7: a merge conflict");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_run_with_nothing_to_do_needs_no_model_and_touches_nothing),
        SCRATCH_TEST(recording_again_changes_one_string_and_its_stamp),
        SCRATCH_TEST(a_hand_edit_survives_and_then_becomes_a_comment),
        SCRATCH_TEST(replace_edits_aligns_a_kept_line),
        SCRATCH_TEST(strings_of_other_tools_stay_if_they_fit),
        SCRATCH_TEST(a_string_with_no_stamp_is_judged_by_listening),
        SCRATCH_TEST(a_string_of_rest_suits_only_silence),
        SCRATCH_TEST(an_unreadable_recording_leaves_its_string),
        SCRATCH_TEST(wording_follows_the_transcript_unless_it_was_edited),
        SCRATCH_TEST(english_takes_the_description_from_a_dub_and_keeps_it),
        SCRATCH_TEST(only_the_dictionary_entries_of_a_line_are_its_inputs),
        SCRATCH_TEST(check_lists_changes_and_writes_nothing),
        SCRATCH_TEST(line_endings_and_other_bytes_stay),
        SCRATCH_TEST(a_file_that_cannot_be_parsed_is_left_alone),
        SCRATCH_TEST(stamps_of_version_1_still_hold),
        SCRATCH_TEST(a_kept_string_that_would_drop_the_level_is_told),
        SCRATCH_TEST(a_merge_conflict_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
