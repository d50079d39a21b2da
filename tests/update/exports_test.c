#include "support/shell.h"
#include "support/test.h"

#define EXPORT "lipsmith generate v -f moho -o out"
#define RECORD_AGAIN "sox $VOICES/medic.ogg v/medic.ogg pad 0.3; "

static void export_first(void **state)
{
    shell_run(state, 0, "cp -r $VOICES v && " EXPORT " && cp -r out first");
}

static void only_changed_lines_are_aligned(void **state)
{
    export_first(state);
    assert_has(
        shell_run(state, 0, "sed -i 's/$/\\r/' out/* out/.lipsmith; " EXPORT " --model nowhere"),
        "3 lines: 3 unchanged\n");
    assert_has(shell_run(state, 1, RECORD_AGAIN EXPORT " --check --model nowhere"),
               "medic (english) would be generated*out/medic.dat would change");
    assert_has(shell_run(state, 0, EXPORT), "1 generated, 2 unchanged; wrote out/medic.dat");
    assert_has(shell_run(state, 0, EXPORT " --frame-rate 30 --only b*"), "1 line: 1 generated");
    assert_has(shell_run(state, 0, EXPORT), "1 generated, 2 unchanged");
}

static void punctuation_and_paths_count_only_where_they_are_quoted(void **state)
{
    export_first(state);
    shell_run(state, 0,
              "lipsmith generate v -f json -o out; sed -i 's/still,/still!/' v/medic.txt");
    assert_has(
        shell_run(
            state, 0,
            "lipsmith generate v -f json -o out && mv v w && lipsmith generate w -f json -o out &&"
            "lipsmith generate w -f moho -o out --check"),
        "1 generated, 2 unchanged*3 generated*3 unchanged");
    assert_has(shell_read(state, "out/medic.json"), "w/medic.ogg*still!");
}

static void an_edit_is_kept_and_then_saved_beside(void **state)
{
    export_first(state);
    assert_has(
        shell_run(state, 0, "echo 99 A >>out/medic.dat; cp out/medic.dat mine; " EXPORT " --force"),
        "2 generated, 1 kept");
    assert_has(shell_run(state, 0, RECORD_AGAIN EXPORT " && cmp mine out/medic.dat.replaced-1"),
               "replaced a hand edit*stays as out/medic.dat.replaced-1");
    shell_run(state, 0,
              "echo 98 A >>out/medic.dat; " EXPORT " --replace-edits && cmp mine "
              "out/medic.dat.replaced-1 && grep -q '98 A' out/medic.dat.replaced-2");
}

static void files_with_no_stamp_are_adopted_or_saved(void **state)
{
    export_first(state);
    assert_has(shell_run(state, 0, "rm out/.lipsmith; echo 99 A >>out/medic.dat; " EXPORT),
               "1 generated, 2 unchanged");
    assert_string_equal(shell_run(state, 0, "diff -r first out | cut -d ' ' -f 4-"),
                        "medic.dat.replaced-1\n");
}

static void another_kind_of_file_gives_way_only_to_force(void **state)
{
    static const char *const COMMANDS[] = {
        "generate $VOICES/medic.ogg -f json -o mine.json",
        "generate $VOICES/medic.ogg -f oculus -o mine.json",
        "generate $VOICES/medic.ogg -f rhubarb-json -o mine.json",
        "generate $VOICES/medic.ogg -o a.lipsync --report mine.json",
        "preview $VOICES/medic.ogg -o mine.json",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        shell_run(state, 0, "rm -f .lipsmith");
        scratch_write(state, "mine.json", "{\n  \"name\": \"MINE\",\n  \"lines\": []\n}\n", -1);
        g_autofree char *command = g_strconcat("lipsmith ", COMMANDS[i], NULL);
        g_autofree char *forced = g_strconcat(command, " --force && ", command, NULL);
        assert_has(shell_run(state, 2, command), "holds something else*--force");
        assert_has(shell_read(state, "mine.json"), "MINE");
        shell_run(state, 0, forced);
        assert_lacks(shell_read(state, "mine.json"), "MINE");
    }
    assert_has(
        shell_run(state, 2,
                  "cp $VOICES/medic.* .; lipsmith generate medic.ogg -f json -o medic.txt --force"),
        "it is an input");
}

static void nor_does_our_own_file_of_another_format(void **state)
{
    assert_has(
        shell_run(
            state, 2,
            "for format in json oculus; do lipsmith generate $VOICES -f $format -o out; done"),
        "out/medic.json: not written, as it holds something else");
}

static void a_line_with_no_name_takes_its_recordings_stem(void **state)
{
    assert_string_equal(
        shell_run(
            state, 0,
            "mkdir -p v/sub; cp $VOICES/medic.ogg 'v/Scene 1.2 (a).ogg'; cp $VOICES/medic.ogg "
            "v/sub/да.ogg; lipsmith generate v -q -f json -o out; find out -name '*.json' | "
            "LC_ALL=C sort"),
        "out/Scene 1.2 (a).json\nout/sub/да.json\n");
}

static void the_output_is_a_folder_whatever_is_chosen(void **state)
{
    shell_run(state, 0,
              "lipsmith generate $VOICES --only medic -f json -o out && test -f out/medic.json");
}

static void an_option_that_does_nothing_is_told(void **state)
{
    assert_has(shell_run(state, 0, "lipsmith generate $VOICES/medic.ogg -f json --frame-rate 30"),
               "warning: --frame-rate does nothing here for the format json");
    assert_lacks(shell_run(state, 0, "lipsmith generate $VOICES/medic.ogg -f moho --frame-rate 30"),
                 "warning");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(only_changed_lines_are_aligned),
        SCRATCH_TEST(punctuation_and_paths_count_only_where_they_are_quoted),
        SCRATCH_TEST(an_edit_is_kept_and_then_saved_beside),
        SCRATCH_TEST(files_with_no_stamp_are_adopted_or_saved),
        SCRATCH_TEST(another_kind_of_file_gives_way_only_to_force),
        SCRATCH_TEST(nor_does_our_own_file_of_another_format),
        SCRATCH_TEST(a_line_with_no_name_takes_its_recordings_stem),
        SCRATCH_TEST(the_output_is_a_folder_whatever_is_chosen),
        SCRATCH_TEST(an_option_that_does_nothing_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
