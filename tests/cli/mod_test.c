#include "support/shell.h"
#include "support/test.h"

static void write_mod(void **state)
{
    scratch_write(state, "mod/Sound/gate_vo.sndshd",
                  "sound vo_go\n{\n\tdescription \"On my way, sir.\"\n\tfrequencyshift 0.8,1.2\n"
                  "\tleadin sound/vo/gate/click\n\tvolume\n\tSOUND\\VO\\Gate\\Go.wav\n}\n"
                  "vo_medic { description \"Wrong words\" sound/vo/gate/medic }\n"
                  "sound vo_retail { description \"Hello\" sound/vo/1_1/hello }\n"
                  "sound vo_several { sound/vo/gate/go sound/vo/gate/medic }\n"
                  "sound door { description \"A door\" sound/door.ogg }\n",
                  -1);
    shell_run(
        state, 0,
        "cd mod/Sound; mkdir -p vo_english/gate VO_French/gate; cp $VOICES/breach.ogg door.ogg;"
        "cp $VOICES/on_my_way.ogg vo_english/gate/go.ogg; cp $VOICES/medic.ogg vo_english/gate;"
        "cp $ROOT/samples/dubs/on_my_way_french.ogg VO_French/gate/GO.ogg");
}

static void declare(void **state, const char *declarations)
{
    scratch_write(state, "mod/lipsync/act1/lines.lipsync", declarations, -1);
}

static void each_voice_shader_gets_a_declaration(void **state)
{
    write_mod(state);
    const char *said = shell_run(state, 0, "lipsmith generate mod");
    assert_has(said, "gate_vo.sndshd:11: skipped vo_several");
    assert_has(said, "vo_go (french): no transcript");
    assert_has(said,
               "3 lines: 3 generated; *1 left to the base game; wrote mod/lipsync/gate_vo.lipsync");
    const char *file = shell_read(state, "mod/lipsync/gate_vo.lipsync");
    assert_has(file, "lipSync vo_go*\"english\"*<sir>*\"french\"*lipSync vo_medic");
    assert_lacks(file, "\"french\"*<sir>");
    assert_lacks(file, "door");
    shell_run(state, 0, "lipsmith generate mod --check && lipsmith lint mod");
}

static void the_declaration_and_language_files_give_the_text(void **state)
{
    write_mod(state);
    declare(state,
            "lipSync VO_MEDIC { description \"Hold still, marine. You'll be fine.\" }\n"
            "lipSync vo_go\n{\n\tdescription \"{happy} Coming, sir.\"\n\ttext \"#str_7\"\n}\n");
    scratch_write(state, "mod/strings/english_a.lang", "{ \"#str_7\" \"On my way, \\\"Sir\\\".\" }",
                  -1);
    scratch_write(state, "mod/strings/French_a.lang",
                  "{ \"#str_7\" \"J'arrive, mon capit\xE8ne.\" }", -1);
    shell_run(state, 0,
              "lipsmith generate mod && lipsmith generate mod --check && test ! -e "
              "mod/lipsync/gate_vo.lipsync");
    assert_has(shell_read(state, "mod/lipsync/act1/lines.lipsync"),
               "<Hold>*\"{happy} Coming, sir.\"\n\ttext \"#str_7\"*{happy} <On>*<Sir>*{happy} "
               "<Jarrive>*<capit\xE8ne>");
}

static void a_new_declaration_joins_those_of_its_shader_file(void **state)
{
    write_mod(state);
    declare(state, "lipSync vo_retail { visemes \"english\" \"x9a \" }\n");
    shell_run(state, 0, "lipsmith generate mod -l english");
    const char *file = shell_read(state, "mod/lipsync/act1/lines.lipsync");
    assert_has(file, "lipSync vo_retail { visemes \"english\" \"x9a \" }\n\nlipSync vo_go");
    assert_lacks(file, "french");
}

static void a_copied_description_follows_its_shader_until_it_is_edited(void **state)
{
    write_mod(state);
    assert_has(shell_run(state, 0,
                         "lipsmith generate mod -q -l en; sed -i 's/Wrong words/Hold still marine "
                         "youll be fine/' mod/Sound/*.sndshd;"
                         "lipsmith generate mod -l en"),
               "1 generated, 1 unchanged");
    assert_has(shell_read(state, "mod/lipsync/gate_vo.lipsync"),
               "text\t\t\"Hold still marine youll be fine\"");
    shell_run(state, 0,
              "sed -i '/description/s/Hold/HOLD/' mod/lipsync/*; lipsmith generate mod -l en && "
              "lipsmith generate mod -l en --check");
    assert_has(shell_read(state, "mod/lipsync/gate_vo.lipsync"),
               "\"HOLD still*text\t\t\"HOLD still*<Hold>");
}

static void a_changed_subtitle_settles_in_one_run(void **state)
{
    shell_run(state, 0,
              "cp -r $ROOT/samples/mod . && sed -i 's/are at the gate/are at a gate/' "
              "mod/strings/english* &&"
              "lipsmith generate mod && lipsmith generate mod --check");
    assert_has(shell_read(state, "mod/lipsync/gate.lipsync"),
               "rejected=*{scared}*<at>*<the>*<gate>*{furrow}");
    assert_has(shell_read(state, "mod/strings/english_gate.lang"), "are at a gate");
}

static void the_sample_is_up_to_date_by_either_way_in(void **state)
{
    assert_has(
        shell_run(
            state, 0,
            "make -s -C $ROOT/samples/mod check && lipsmith generate $ROOT/samples/mod --check"),
        "4 unchanged*0 errors, 0 warnings*4 unchanged");
}

static void a_wav_and_an_ogg_of_different_takes_fail_their_line(void **state)
{
    assert_has(shell_run(state, 1,
                         "cp -r $ROOT/samples/mod .; sox mod/sound/vo_english/gate/10_1.{ogg,wav} "
                         "pad 0 0.2 trim 0.2; lipsmith generate mod"),
               "10_1.wav and *10_1.ogg are different takes*3 unchanged, 1 failed");
    shell_run(state, 0,
              "sox mod/sound/vo_english/gate/10_1.{ogg,wav} pad 0 1; lipsmith generate mod");
    assert_has(shell_run(state, 0, "lipsmith lint mod"), "10_1.ogg:1: warning: its length");
}

static void a_broken_file_stops_everything(void **state)
{
    write_mod(state);
    scratch_write(state, "mod/strings/french_a.lang", "{\n\"#str_7\" \"Il dit \"non\".\"\n}", -1);
    assert_has(shell_run(state, 2, "lipsmith generate mod"), "french_a.lang:2: ");
    shell_run(state, 1, "test -e mod/lipsync");
}

static void a_mod_of_base_game_lines_has_nothing_to_do(void **state)
{
    scratch_write(state, "mod/sound/a.sndshd",
                  "vo_retail { sound/vo/1_1/hello }\n"
                  "vo_pain { sound/vo/pain1 sound/vo/pain2 }",
                  -1);
    assert_string_equal(shell_run(state, 0, "lipsmith generate mod"),
                        "0 lines; 2 left to the base game\n");
}

static void a_copy_of_the_english_subtitles_is_no_text_for_a_dub(void **state)
{
    const char *said =
        shell_run(state, 0,
                  "cp -r $ROOT/samples/mod .; cp mod/strings/{english,french}_gate.lang;"
                  "sed -i '/french/d' mod/lipsync/*; lipsmith generate mod");
    assert_has(said, "vo_gate_10_1 (french): no transcript*2 with no transcript");
    assert_has(
        shell_run(state, 0,
                  "sed -i 's/On my way, sir/Kane, OK/' mod/strings/*; lipsmith generate mod"),
        "1 with no transcript");
}

static void a_declaration_has_the_bytes_of_its_shaders_name(void **state)
{
    write_mod(state);
    scratch_write(state, "mod/Sound/gate_vo.sndshd",
                  "\"иду\" { description \"On my way, sir\" sound/vo/gate/go }\n"
                  "1-\xE9 { description \"On my way, sir\" sound/vo/gate/go }",
                  -1);
    shell_run(state, 0, "lipsmith generate mod && lipsmith generate mod --check");
    assert_has(shell_read(state, "mod/lipsync/gate_vo.lipsync"),
               "lipSync \"иду\"\n*lipSync \"1-\xE9\"\n");
}

static void printed_declarations_keep_their_references(void **state)
{
    assert_has(shell_run(state, 0, "lipsmith generate $ROOT/samples/mod -o -"),
               "text\t\t\"#str_705588\"");
}

static void a_wrong_choice_names_its_cause(void **state)
{
    assert_has(shell_run(state, 2, "lipsmith generate $ROOT/samples/mod -l de"),
               "recording in sound/vo_german");
    assert_has(shell_run(state, 2, "lipsmith generate $ROOT/samples/mod/sound/*.sndshd"),
               "name the mod's folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_voice_shader_gets_a_declaration),
        SCRATCH_TEST(the_declaration_and_language_files_give_the_text),
        SCRATCH_TEST(a_new_declaration_joins_those_of_its_shader_file),
        SCRATCH_TEST(a_copied_description_follows_its_shader_until_it_is_edited),
        SCRATCH_TEST(a_changed_subtitle_settles_in_one_run),
        SCRATCH_TEST(the_sample_is_up_to_date_by_either_way_in),
        SCRATCH_TEST(a_wav_and_an_ogg_of_different_takes_fail_their_line),
        SCRATCH_TEST(a_broken_file_stops_everything),
        SCRATCH_TEST(a_mod_of_base_game_lines_has_nothing_to_do),
        SCRATCH_TEST(a_copy_of_the_english_subtitles_is_no_text_for_a_dub),
        SCRATCH_TEST(a_declaration_has_the_bytes_of_its_shaders_name),
        SCRATCH_TEST(printed_declarations_keep_their_references),
        SCRATCH_TEST(a_wrong_choice_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
