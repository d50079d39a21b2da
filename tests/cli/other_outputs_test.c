#include "support/shell.h"
#include "support/test.h"

static void one_line_goes_to_standard_output_or_a_file(void **state)
{
    assert_has(
        shell_run(
            state, 0,
            "lipsmith generate $VOICES/medic.ogg -f moho --preston-blair --frame-rate 30 | tee a &&"
            "lipsmith generate $VOICES/medic.ogg -f moho --preston-blair --frame-rate 30 -o b && "
            "cmp a b"),
        "MohoSwitch1\n1 * MBP\n");
    assert_lacks(
        shell_run(state, 0,
                  "lipsmith generate $VOICES/medic.ogg -f rhubarb-tsv --extended-shapes ''"),
        "\tX");
}

static void several_lines_fill_a_folder(void **state)
{
    assert_string_equal(
        shell_run(
            state, 0,
            "lipsmith generate $ROOT/samples/script.csv -q -f json -o out && LC_ALL=C ls out"),
        "vo_breach.json\nvo_medic.json\nvo_on_my_way.french.json\nvo_on_my_way.json\n");
    shell_run(state, 0, "lipsmith generate $ROOT/samples/script.csv -f json -o out --check");
    shell_run(
        state, 1,
        "rm out/vo_medic.json; lipsmith generate $ROOT/samples/script.csv -f json -o out --check");
    assert_has(shell_run(state, 2, "lipsmith generate $VOICES -f json"), "name a folder with -o");
}

static void a_name_cannot_leave_the_folder(void **state)
{
    assert_string_equal(shell_run(state, 0,
                                  "lipsmith generate $VOICES/medic.ogg -n ../up -q -f json -o out/ "
                                  "&& find . -name '*.json'"),
                        "./out/__/up.json\n");
}

static void each_format_replaces_its_own_files(void **state)
{
    shell_run(
        state, 0,
        "for format in json textgrid rhubarb-tsv rhubarb-json rhubarb-xml moho oculus; do for line "
        "in medic breach;"
        "do lipsmith generate $VOICES/$line.ogg -n a -f $format -o $format/ || exit; done; done");
}

static void other_files_are_never_replaced(void **state)
{
    static const char *const COMMANDS[] = {
        "generate v/a.tsv -f rhubarb-tsv -o v/a.tsv",
        "generate v/a.tsv -f rhubarb-tsv -o v",
        "generate v/a.tsv -f json -o v/medic.ogg",
        "generate v/a.tsv -f json -o v/breach.txt",
        "generate v/a.tsv -f json -o v/a.lipsync",
        "generate v/a.tsv -f json -o v",
        "generate v/a.tsv --report v/a.lipsync",
        "generate v/a.tsv --report v/a.tsv",
        "preview v/a.tsv -o v/a.lipsync",
        "preview v/a.tsv -o v/breach.ogg",
    };
    shell_run(
        state, 0,
        "cp -r $VOICES v; printf 'name\\taudio\\ttext\\na\\tmedic.ogg\\tHold still\\n' >v/a.tsv;"
        "echo 'a {}' >v/a.lipsync; echo '{\"mine\": 1}' >v/a.json; cp -r v before");
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autofree char *command = g_strconcat("lipsmith ", COMMANDS[i], NULL);
        assert_has(shell_run(state, 2, command), "not written, as ");
    }
    shell_run(state, 0, "diff -r v before");
}

static void the_preview_is_the_same_at_any_jobs(void **state)
{
    assert_has(shell_run(state, 0,
                         "lipsmith preview $VOICES -j 3 -o page.html && lipsmith preview $VOICES "
                         "-j 1 | cmp - page.html"),
               "3 lines: 3 shown; wrote page.html");
    assert_has(shell_read(state, "page.html"), "breach*medic*on_my_way*</html>");
}

static void the_preview_shows_strings_as_they_stand(void **state)
{
    shell_run(state, 0,
              "cp -r $ROOT/samples/mod . && sed -i 's/<sir>/<Sarge>/' mod/lipsync/* && lipsmith "
              "preview mod -o a.html &&"
              "lipsmith preview mod/script.csv --lipsync mod/lipsync/gate.lipsync -o b.html && "
              "lipsmith preview mod/script.csv -o c.html");
    assert_has(shell_run(state, 0, "grep -c Sarge ?.html"), "a.html:1\nb.html:1\nc.html:0");
    assert_has(shell_read(state, "a.html"), "edited by hand");
    shell_run(state, 2, "lipsmith preview $VOICES --lipsync missing.lipsync -o d.html");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(one_line_goes_to_standard_output_or_a_file),
        SCRATCH_TEST(several_lines_fill_a_folder),
        SCRATCH_TEST(a_name_cannot_leave_the_folder),
        SCRATCH_TEST(each_format_replaces_its_own_files),
        SCRATCH_TEST(other_files_are_never_replaced),
        SCRATCH_TEST(the_preview_is_the_same_at_any_jobs),
        SCRATCH_TEST(the_preview_shows_strings_as_they_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
