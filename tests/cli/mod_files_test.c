#include "support/shell.h"
#include "support/test.h"

#define GENERATE "cd mod && make -s lipsync"

static void start_afresh(void **state)
{
    shell_run(state, 0,
              "cp -r $ROOT/samples/mod . && rm -r mod/lipsync mod/strings mod/sound/*.sndshd");
}

static void a_sheet_gives_all_that_the_game_needs(void **state)
{
    start_afresh(state);
    shell_run(
        state, 0,
        GENERATE
        " && diff -r strings $ROOT/samples/mod/strings && diff -r sound $ROOT/samples/mod/sound");
    assert_has(shell_read(state, "mod/strings/french_gate.lang"),
               "\t\"#str_937435\"\t\"Les Strogg sont \xE0 la porte");
    assert_has(shell_read(state, "mod/sound/gate.sndshd"),
               "sound vo_gate_10_1\n{*\n\tsound/vo/gate/10_1\n}");
    assert_has(shell_run(state, 0, "lipsmith lint mod && lipsmith generate mod --check"),
               "0 errors, 0 warnings");
}

static void numbers_avoid_those_taken_and_stay_without_the_declarations(void **state)
{
    start_afresh(state);
    scratch_write(state, "mod/strings/polish_menu.lang", "{ \"#str_705588\" \"Start\" }", -1);
    shell_run(state, 0, GENERATE " && rm -r lipsync strings/polish* && make -s lipsync");
    assert_has(shell_read(state, "mod/lipsync/gate.lipsync"),
               "vo_gate_10_1*\"#str_705589\"*vo_gate_20_1");
}

static void literal_text_becomes_a_reference_without_aligning(void **state)
{
    start_afresh(state);
    assert_has(shell_run(state, 0,
                         "lipsmith generate mod/script.csv -q -o mod/lipsync/gate.lipsync;"
                         "sed -i '/text/s/On my way/Coming/' mod/lipsync/*;" GENERATE
                         " && lipsmith generate . --check"),
               "4 unchanged; wrote 4 files");
    assert_has(shell_read(state, "mod/lipsync/gate.lipsync"),
               "// replaced subtitle: \"Coming, sir.\"\n\ttext\t\t\"#str_705588\"");
}

static void each_language_has_its_code_page_and_utf8_stays(void **state)
{
    scratch_write(state, "s.csv",
                  "name,language,audio,text\na,russian,a.ogg,\"Иду, \"\"сэр\"\"\"\n"
                  "a,polish,a.ogg,Już idę\na,czech,a.ogg,Už jdu\na,german,a.ogg,Łódź Straße\n",
                  -1);
    scratch_write(state, "strings/czech_x.lang", "// čeština\r\n{\r\n}\r\n", -1);
    const char *command = "cp $VOICES/on_my_way.ogg a.ogg; lipsmith generate s.csv -o a.lipsync "
                          "--strings strings/x.lang";
    shell_run(state, 0, command);
    assert_has(shell_read(state, "strings/russian_x.lang"),
               "\"\xC8\xE4\xF3, \\\"\xF1\xFD\xF0\\\"\"");
    assert_has(shell_read(state, "strings/polish_x.lang"), "\"Ju\xBF id\xEA\"");
    assert_has(shell_read(state, "strings/czech_x.lang"), "\"Už jdu\"\r\n}\r\n");
    assert_has(shell_read(state, "strings/german_x.lang"), "\"Lodz Stra\xDF"
                                                           "e\"");
    assert_has(shell_read(state, "a.lipsync"), "description\t\"Idu, ");
    assert_lacks(shell_run(state, 0, command), "wrote");
}

static void edits_to_subtitles_and_shaders_are_not_lost(void **state)
{
    shell_run(state, 0,
              "cp -r $ROOT/samples/mod . && sed -i 's/On my way/Coming/' mod/strings/english* &&"
              "sed -i 's/600/900/' mod/sound/*.sndshd && make -s -C mod && make -s -C mod check");
    assert_has(shell_read(state, "mod/strings/english_gate.lang"), "\"Coming, sir.\"");
    assert_has(shell_run(state, 0, "sed -i 's/way, sir/way, Sir/' mod/script.csv;" GENERATE),
               "subtitle written by hand");
    assert_has(shell_read(state, "mod/strings/english_gate.lang"),
               "// replaced subtitle: \"Coming, sir.\"*\"On my way, Sir.\"");
    assert_has(shell_read(state, "mod/sound/gate.sndshd"), "\"On my way, Sir.\"*maxDistance\t900");
}

static void a_shader_in_another_file_is_not_repeated(void **state)
{
    start_afresh(state);
    scratch_write(state, "mod/sound/mine.sndshd", "VO_gate_10_1 { sound/vo/gate/10_1 }", -1);
    shell_run(state, 0, GENERATE);
    assert_lacks(shell_read(state, "mod/sound/gate.sndshd"), "10_1");
}

static void a_recording_outside_the_mod_is_pointed_out(void **state)
{
    assert_has(shell_run(state, 0,
                         "lipsmith generate $VOICES/medic.ogg -o m/lipsync/a.lipsync --shaders "
                         "m/sound/a.sndshd"),
               "will look for this recording at sound/vo_english/medic.wav or .ogg");
    assert_has(shell_read(state, "m/sound/a.sndshd"), "\tsound/vo/medic\n");
}

#define FROM_FOLDER(language)                                                               \
    "lipsmith generate mod/sound/vo_" language " -l " language " -o mod/lipsync/a.lipsync " \
    "--only gate/10_1 --strings mod/strings/a.lang --shaders mod/sound/a.sndshd"

static void a_run_for_each_language_settles_and_agrees_with_the_mod(void **state)
{
    start_afresh(state);
    scratch_write(state, "mod/sound/vo_english/gate/10_1.txt", "{happy} On my way, sir.", -1);
    scratch_write(state, "mod/sound/vo_french/gate/10_1.txt", "J'arrive, mon capitaine.", -1);
    shell_run(state, 0, FROM_FOLDER("english"));
    shell_run(state, 0, FROM_FOLDER("french"));
    shell_run(state, 0, FROM_FOLDER("english") " --check && lipsmith generate mod --check");
    shell_run(state, 0, "rm mod/sound/vo_english/gate/10_1.txt; " FROM_FOLDER("english"));
    assert_has(shell_read(state, "mod/sound/a.sndshd"), "\"{happy} On my way, sir.\"");
}

static void a_dub_that_came_first_is_not_taken_for_english(void **state)
{
    start_afresh(state);
    scratch_write(state, "mod/sound/vo_french/gate/10_1.txt", "J'arrive, mon capitaine.", -1);
    shell_run(state, 0, FROM_FOLDER("french"));
    assert_has(shell_run(state, 0, "lipsmith generate mod && lipsmith generate mod --check"),
               "(english): no transcript*1 generated, 1 unchanged");
}

static void two_texts_for_one_string_are_told(void **state)
{
    scratch_write(state, "s.csv",
                  "name,audio,text,string\na,a.ogg,On my way sir,7\n"
                  "b,a.ogg,{happy} On my way sir,7\nc,a.ogg,On my way Sarge,7\n",
                  -1);
    const char *said = shell_run(state, 1,
                                 "cp $VOICES/on_my_way.ogg a.ogg;"
                                 "lipsmith generate s.csv -o a.lipsync --strings a.lang");
    assert_has(said, "error: c (english): *#str_7 holds the subtitle of a");
    assert_lacks(said, "b (english)");
}

static void a_path_that_a_shader_cannot_hold_is_pointed_out(void **state)
{
    assert_has(shell_run(state, 0,
                         "mkdir -p sound/vo_english; cp $VOICES/medic.ogg sound/vo_english/да.ogg;"
                         "lipsmith generate sound -o a.lipsync --shaders sound/a.sndshd"),
               "will look for this recording at sound/vo_english/da.wav");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_sheet_gives_all_that_the_game_needs),
        SCRATCH_TEST(numbers_avoid_those_taken_and_stay_without_the_declarations),
        SCRATCH_TEST(literal_text_becomes_a_reference_without_aligning),
        SCRATCH_TEST(each_language_has_its_code_page_and_utf8_stays),
        SCRATCH_TEST(edits_to_subtitles_and_shaders_are_not_lost),
        SCRATCH_TEST(a_shader_in_another_file_is_not_repeated),
        SCRATCH_TEST(a_recording_outside_the_mod_is_pointed_out),
        SCRATCH_TEST(a_run_for_each_language_settles_and_agrees_with_the_mod),
        SCRATCH_TEST(a_dub_that_came_first_is_not_taken_for_english),
        SCRATCH_TEST(two_texts_for_one_string_are_told),
        SCRATCH_TEST(a_path_that_a_shader_cannot_hold_is_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
