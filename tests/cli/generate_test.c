#include "support/shell.h"
#include "support/test.h"

static void a_recording_becomes_a_declaration(void **state)
{
    assert_has(shell_run(state, 0, "lipsmith generate $VOICES/on_my_way.ogg -t 'On my way, sir.'"),
               "lipSync on_my_way\n{\n\tdescription\t\"On my way, sir.\"\n"
               "\ttext\t\t\"On my way, sir.\"\n*\tvisemes\t\"english\"\t\"*<On> *<my> m*<way> w*"
               "<sir> s* \"\n}\n1 line: 1 generated\n");
}

static void standard_input_gives_what_the_file_gives(void **state)
{
    shell_run(
        state, 0,
        "lipsmith generate - -n medic -t \"$(cat $VOICES/medic.txt)\" <$VOICES/medic.ogg >piped &&"
        "lipsmith generate $VOICES/medic.ogg | cmp - piped");
}

static void output_is_the_same_at_any_jobs_and_alone(void **state)
{
    shell_run(state, 0,
              "lipsmith generate $VOICES -j1 >one && lipsmith generate $VOICES -j 7 | cmp - one &&"
              "(for line in breach medic on_my_way; do lipsmith generate $VOICES/$line.ogg; echo;"
              " done) | head -c -1 | cmp - one");
}

static void rows_of_one_name_share_a_declaration_and_its_cues(void **state)
{
    scratch_write(state, "s.csv",
                  "name,language,audio,text,string\n"
                  "go,fr,dubs/on_my_way_french.ogg,\"J'arrive, mon capitaine.\",\n"
                  "GO,en,voices/on_my_way.ogg,\"{happy} On my way, [salutes] sir.\",#str_700001\n",
                  -1);
    const char *said =
        shell_run(state, 0, "cp -r $ROOT/samples/{dubs,voices} . && lipsmith generate s.csv");
    assert_has(said,
               "description\t\"{happy} On my way, [salutes] sir.\"\n\ttext\t\t\"#str_700001\"");
    assert_has(said, "\"french\"*{happy} <Jarrive>*\"english\"*{happy} <On>");
    assert_lacks(said, "lipSync*lipSync");
}

static void twins_fail_by_both_their_places(void **state)
{
    const char *said = shell_run(state, 1,
                                 "cp -r $VOICES v && for x in ogg txt; do cp v/medic.$x 'v/a b.'$x;"
                                 "cp v/medic.$x v/A.b.$x; done; lipsmith generate v");
    assert_has(said, "error: *v/A.b.ogg and v/a b.ogg would both be A_b in english");
    assert_has(said, "5 lines: 3 generated, 2 failed");
}

static void a_bad_recording_fails_alone(void **state)
{
    const char *said = shell_run(state, 1,
                                 "cp -r $VOICES v && : >v/medic.ogg &&"
                                 "lipsmith generate v -q -o out.lipsync --report r.json");
    assert_has(said, "v/medic.ogg: error: medic (english): ");
    assert_lacks(said, "lines");
    assert_has(shell_read(state, "out.lipsync"), "lipSync breach*lipSync on_my_way");
    assert_has(shell_read(state, "r.json"),
               "\"name\": \"medic\", \"language\": \"english\", \"status\": \"failed\"");
    shell_run(state, 2, "lipsmith generate v/medic.ogg -o none.lipsync");
    shell_run(state, 1, "test -e none.lipsync");
}

static void names_are_chosen_by_glob(void **state)
{
    const char *said = shell_run(
        state, 0, "lipsmith generate $VOICES --only '[BM]*' --only 'on_*' --exclude med?c");
    assert_has(said, "lipSync breach*lipSync on_my_way*2 lines");
    assert_has(shell_run(state, 2, "lipsmith generate $VOICES --only nobody"), "leave no line");
}

static void any_script_works_in_any_locale(void **state)
{
    shell_run(state, 0,
              "mkdir 'Голоса é' && cp $VOICES/on_my_way.ogg 'Голоса é/Привет.ogg' && "
              "for locale in C C.UTF-8; do LC_ALL=$locale lipsmith generate 'Голоса é/Привет.ogg'"
              " -t 'On my wäy, “sir”.' -o 'вывод/'$locale.lipsync || exit; done;"
              "cmp вывод/C.lipsync вывод/C.UTF-8.lipsync");
    assert_has(shell_read(state, "вывод/C.lipsync"),
               "lipSync Privet*\"On my w\xE4y, \x93sir\x94.\"*<w\xE4y>");
}

static void the_dictionary_and_the_encoding_are_used(void **state)
{
    scratch_write(state, "words.dict", "café M AA P\n", -1);
    const char *said =
        shell_run(state, 0,
                  "cp $VOICES/on_my_way.ogg a.ogg; printf 'On caf\\351 way sir' >a.txt;"
                  "lipsmith generate a.ogg --encoding latin1 --dictionary words.dict");
    assert_has(said, "<caf\xE9> m* AA* p*<way>");
    assert_has(shell_run(state, 2, "lipsmith generate a.ogg"), "--encoding");
}

static void a_line_with_no_transcript_is_named_and_gets_no_subtitle(void **state)
{
    const char *said =
        shell_run(state, 0, "cp $VOICES/on_my_way.ogg a.ogg; lipsmith generate a.ogg -o a.lipsync");
    assert_has(said, "a.ogg: warning: a (english): no transcript in a.txt*1 with no transcript");
    assert_has(shell_read(state, "a.lipsync"), "text\t\t\"\"*visemes");
    shell_run(state, 0,
              "lipsmith generate a.ogg -t 'On my way, Sir!' -o a.lipsync && lipsmith generate "
              "a.ogg -o a.lipsync");
    assert_has(shell_read(state, "a.lipsync"),
               "description\t\"On my way, Sir!\"\n\ttext\t\t\"On my way, Sir!\"");
}

static void the_report_has_each_line_and_word(void **state)
{
    const char *said = shell_run(
        state, 0,
        "lipsmith generate $VOICES -q -o out.lipsync --report - | python3 -c '"
        "import json, sys\nline = json.load(sys.stdin)[\"lines\"][2]\n"
        "assert all(0 <= part[\"confidence\"] <= 1 for part in [line] + line[\"words\"])\n"
        "print(line[\"name\"], line[\"status\"], line[\"suspect\"], line[\"notes\"], "
        "*(word[\"word\"] for word in line[\"words\"]))'");
    assert_string_equal(said, "on_my_way generated False [] On my way sir\n");
}

static void wrong_usage_is_told_and_writes_nothing(void **state)
{
    static const char *const CASES[][2] = {
        {"", "Usage: "},
        {"make x", "unknown command \"make\""},
        {"generate", "name a recording"},
        {"generate missing.wav", "missing.wav: "},
        {"generate $VOICES --bogus", "unknown option --bogus"},
        {"generate $VOICES -o", "-o needs a value"},
        {"generate $VOICES -j 0", "--jobs takes a number"},
        {"generate $VOICES -l klingonese", "english, french"},
        {"generate $VOICES -f avi", "rhubarb-tsv"},
        {"generate $VOICES -t hello", "single recording"},
        {"generate $VOICES/medic.ogg -t Hold still", "\"still\" is one input too many"},
        {"generate $VOICES --check", "name one with -o"},
        {"generate $VOICES --watch", "name one with -o"},
        {"generate $VOICES --preston-blair", "--format"},
        {"generate $VOICES --shaders notes.txt", ".sndshd"},
        {"generate $VOICES -o same --report ./same", "two outputs"},
        {"lint $VOICES --force", "--force is not an option of lint"},
        {"generate $VOICES --force=yes", "--force takes no value"},
        {"-o a generate $VOICES", "name a command before -o"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *command = g_strconcat("lipsmith ", CASES[i][0], NULL);
        assert_has(shell_run(state, 2, command), CASES[i][1]);
    }
    assert_string_equal(shell_run(state, 0, "ls -A"), "");
}

static void help_and_version_go_to_standard_output(void **state)
{
    assert_string_equal(shell_run(state, 0, "lipsmith --version 2>&-"),
                        "lipsmith " LIPSMITH_VERSION "\n");
    assert_has(shell_run(state, 0, "lipsmith --help 2>&-"), "generate*preview*lint*Examples");
    assert_has(shell_run(state, 0, "lipsmith generate -h 2>&-"),
               "--replace-edits*textgrid*Examples");
    assert_has(shell_run(state, 0, "lipsmith help preview 2>&-"), "--lipsync FILE");
}

static void a_terminal_gets_a_progress_bar_that_goes_away(void **state)
{
    shell_needs_linux();
    assert_has(shell_run(state, 0,
                         "TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "
                         "lipsmith generate $VOICES -o out.lipsync"),
               "\r[#*] 1/3 lines*\r      * \r3 lines: 3 generated");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_recording_becomes_a_declaration),
        SCRATCH_TEST(standard_input_gives_what_the_file_gives),
        SCRATCH_TEST(output_is_the_same_at_any_jobs_and_alone),
        SCRATCH_TEST(rows_of_one_name_share_a_declaration_and_its_cues),
        SCRATCH_TEST(twins_fail_by_both_their_places),
        SCRATCH_TEST(a_bad_recording_fails_alone),
        SCRATCH_TEST(names_are_chosen_by_glob),
        SCRATCH_TEST(any_script_works_in_any_locale),
        SCRATCH_TEST(the_dictionary_and_the_encoding_are_used),
        SCRATCH_TEST(a_line_with_no_transcript_is_named_and_gets_no_subtitle),
        SCRATCH_TEST(the_report_has_each_line_and_word),
        SCRATCH_TEST(wrong_usage_is_told_and_writes_nothing),
        SCRATCH_TEST(help_and_version_go_to_standard_output),
        SCRATCH_TEST(a_terminal_gets_a_progress_bar_that_goes_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
