/* Work that must not be lost, and wrong strings that must not be kept. */
#include "support/shell.h"
#include "support/test.h"

#define MOD_FILES " -o lipsync/g.lipsync --strings strings/g.lang --shaders sound/g.sndshd"
#define SHEET "lipsmith generate s.csv" MOD_FILES
#define MOD "lipsmith generate ."
#define BOTH_AGREE SHEET " --check && " MOD " --check"
#define EDIT_STRING "sed -i 's/<sir> s/<sir> z/' lipsync/*; "
#define ENGLISH_WAV "sound/vo_english/a.wav"

static void start_mod(void **state)
{
    scratch_write(state, "s.csv",
                  "name,language,audio,text\n"
                  "a,english," ENGLISH_WAV ",\"On my way, sir.\"\n"
                  "a,french,sound/vo_french/a.ogg,\"{sad} J'arrive, [rit] mon capitaine.\"\n",
                  -1);
    shell_run(state, 0,
              "mkdir -p sound/vo_{english,french}; sox $VOICES/on_my_way.ogg -b 16 " ENGLISH_WAV
              "; cp $ROOT/samples/dubs/*french.ogg sound/vo_french/a.ogg; " SHEET);
}

static void punctuation_and_case_replace_no_string(void **state)
{
    start_mod(state);
    assert_has(shell_run(state, 0,
                         EDIT_STRING "sed -i 's/way, sir./Way -- SIR!/' s.csv; " SHEET
                                     " --model nowhere && sed -i 's/capitaine./Capitaine !/' "
                                     "strings/fr*; " BOTH_AGREE),
               "1 unchanged, 1 kept");
    assert_has(shell_read(state, "lipsync/g.lipsync"), "\"On my Way -- SIR!\"*<sir> z");
    assert_has(shell_read(state, "strings/english_g.lang"), "\"On my Way -- SIR!\"");
}

static void so_too_with_stamps_of_the_first_release(void **state)
{
    assert_has(shell_run(state, 0,
                         "cp -r $ROOT/tests/cli/stamps_1/* .; sed -i 's/} Ow/} OW!/' script.csv; "
                         "for way in 1 2; do lipsmith generate script.csv -o lipsync/gate.lipsync "
                         "--strings strings/gate.lang --dictionary words.dict --model nowhere && "
                         "lipsmith generate . --dictionary words.dict --check || exit; done"),
               "2 unchanged, 2 kept");
    assert_has(shell_read(state, "lipsync/gate.lipsync"), "\"{pain} OW!\"");
}

/* It wrote these files, with a speaker's label, quotes, a direction and an edited description.
 * Never generate them again. */
static void a_mod_of_the_first_release_does_not_change(void **state)
{
    shell_run(
        state, 0,
        "cp -r $ROOT/tests/update/first_release/* .; mkdir sound/vo_english; for name in a b "
        "c; do cp $ROOT/tests/cli/stamps_1/sound/vo_english/1.wav sound/vo_english/$name.wav; "
        "done; " BOTH_AGREE);
}

static void a_cue_added_to_the_description_counts_by_either_way(void **state)
{
    start_mod(state);
    shell_run(
        state, 0,
        "sed -i '/description/s/\"On/\"{scared} On/' lipsync/*; mkdir .by; cp -r * .by; " SHEET
        " && " BOTH_AGREE " && cd .by && " MOD " && " SHEET " && diff -r {.,..}/lipsync");
    assert_has(shell_read(state, "lipsync/g.lipsync"), "\"{scared} On my*{scared} <On>");
    assert_has(shell_run(state, 0, "sed -i 's/way, sir/way, Sarge/' s.csv; " SHEET),
               "edited by hand gave way");
    assert_has(shell_read(state, "lipsync/g.lipsync"),
               "// replaced description: \"{scared} On my way, sir.\"*\"On my way, Sarge.\"");
}

static void a_dub_keeps_its_own_cues_through_a_retake_in_the_mod(void **state)
{
    start_mod(state);
    shell_run(state, 0,
              "sox $ROOT/samples/dubs/*french.ogg sound/vo_french/a.ogg pad 0.3; " MOD
              " && " BOTH_AGREE);
    assert_has(shell_read(state, "lipsync/g.lipsync"), "\"french\"*{sad} <Jarrive>");
}

static void a_subtitle_with_other_words_leaves_the_string_that_fits(void **state)
{
    start_mod(state);
    assert_has(shell_run(state, 0,
                         EDIT_STRING
                         "sed -i 's/On my way, sir/Copy that, Bishop/' strings/en*; " MOD
                         " && " BOTH_AGREE),
               "the subtitle has other words than the description, which the mouth follows*1 kept");
    assert_lacks(shell_read(state, "lipsync/g.lipsync"), "replaced");
    assert_has(
        shell_run(state, 0, "sox $VOICES/on_my_way.ogg -b 16 " ENGLISH_WAV " pad 0.3; " SHEET),
        "1 generated");
    assert_lacks(shell_read(state, "lipsync/g.lipsync"), "Bishop");
    assert_has(shell_read(state, "strings/english_g.lang"), "\t\"Copy that, Bishop.\"");
}

static void so_does_a_shortened_one(void **state)
{
    start_mod(state);
    assert_has(shell_run(state, 0, "sed -i 's/way, sir/way/' strings/en*; " MOD), "2 unchanged");
    assert_has(shell_read(state, "lipsync/g.lipsync"), "<sir>");
}

static void a_subtitle_that_corrects_the_words_is_followed(void **state)
{
    start_mod(state);
    shell_run(state, 0,
              "sed -i 's/On my way/On a bus/' s.csv; " SHEET
              "; sed -i 's/On a bus/On my way/' strings/en*; " SHEET " && " BOTH_AGREE);
    assert_has(shell_read(state, "lipsync/g.lipsync"), "<my>*<way>");
}

#define INTO_MOD "lipsmith generate s.csv --mod m"
#define INTO_FILE "lipsmith generate s.csv -o m/lipsync/s.lipsync"

static void an_original_and_its_copy_in_the_mod_are_one_take(void **state)
{
    scratch_write(state, "s.csv", "name,audio,text\na,a.wav,On my way sir\n", -1);
    assert_has(shell_run(state, 0,
                         "sox $VOICES/on_my_way.ogg -r 48000 -b 24 a.wav; " INTO_FILE
                         " -q; sed -i 's/<sir> s/<sir> z/' m/lipsync/*; " INTO_MOD
                         " && lipsmith generate m --check && " INTO_FILE " --check && " INTO_MOD
                         " --check"),
               "1 kept*1 kept*1 kept*1 kept");
    shell_run(state, 0,
              "sed -i 's/On my/{happy} &/' s.csv; " INTO_FILE " && lipsmith generate m --check");
    assert_has(shell_run(state, 0,
                         "sox $VOICES/on_my_way.ogg -r 48000 a.wav pad 0.3; " INTO_MOD
                         " && lipsmith generate m --check && " INTO_FILE " --check"),
               "1 generated");
}

static void lint_accepts_a_string_that_was_heard_to_fit(void **state)
{
    start_mod(state);
    assert_has(
        shell_run(state, 1,
                  "sed -i '/lipsmith/d' lipsync/*; sox $VOICES/on_my_way.ogg -b 16 " ENGLISH_WAV
                  " pad 0 1; lipsmith lint ."),
        "out of step");
    assert_has(shell_run(state, 0, MOD " && lipsmith lint ."), "2 kept*0 errors");
    shell_run(state, 1, "sed -i 's/<sir>/x50a &/' lipsync/*; lipsmith lint .");
}

static void a_missing_transcript_leaves_the_string_and_the_export(void **state)
{
    const char *both = "lipsmith generate v -l fr -o a.lipsync && lipsmith generate v -l fr -f "
                       "json -o out/ && lipsmith generate $VOICES/medic.ogg -o a.lipsync";
    shell_run(state, 0,
              "mkdir v; cp $ROOT/samples/dubs/*french.ogg v/a.ogg; echo \"J'arrive\" >v/a.txt");
    shell_run(state, 0, both);
    shell_run(state, 0, "rm v/a.txt; cat a.lipsync out/* >before");
    assert_has(shell_run(state, 0, both),
               "no transcript in v/a.txt*1 unchanged*no transcript in v/a.txt*1 unchanged");
    shell_run(state, 0, "cat a.lipsync out/* | cmp - before");
}

static void letters_that_became_question_marks_fail_their_line(void **state)
{
    static const struct {
        const char *arguments;
        int status;
    } TEXTS[] = {
        {"-l ru -t '?????? ??????.'", 2},
        {"-l ru -t '??, ???.'", 2},
        {"-l pl -t 'Przy?lij medyka'", 2},
        {"-l pl -t 'Ju? id?'", 2},
        {"-t 'Call ?ukasz'", 2},
        {"-t 'What?? Who? me?Why ?'", 0},
        {"-t '??? '", 0},
        {"-l fr -t 'Quoi ?? Comment ?? Moi ?'", 0},
        {"-l pl -t 'Co? Nie wiem?'", 0},
        {"-l ru -t 'Что?? кто ?'", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        g_autofree char *command =
            g_strconcat("lipsmith generate $VOICES/medic.ogg ", TEXTS[i].arguments, NULL);
        check_has(shell_run(state, TEXTS[i].status, command), "? in place of letters",
                  TEXTS[i].status != 0, __FILE__, __LINE__);
    }
    /* Only the earlier text can tell this one from a question. */
    assert_has(shell_run(state, 2,
                         "for text in Idę 'Id?'; do lipsmith generate $VOICES/medic.ogg -l pl -t "
                         "\"$text\" -o a.lipsync; done"),
               "? in place of letters");
}

#define RUN_SHEET(name) \
    "lipsmith generate " name ".csv -o lipsync/" name ".lipsync --strings strings/" name ".lang"

static void write_rival_sheets(void **state)
{
    scratch_write(state, "a.csv", "name,audio,text,string\na,a.ogg,On my way sir,7\n", -1);
    scratch_write(state, "b.csv", "name,audio,text,string\nb,a.ogg,On my way Sarge,7\n", -1);
    shell_run(state, 0, "cp $VOICES/on_my_way.ogg a.ogg");
}

static void a_number_that_another_line_holds_is_not_taken(void **state)
{
    write_rival_sheets(state);
    assert_has(shell_run(state, 2, RUN_SHEET("a") " && " RUN_SHEET("b")),
               "#str_7 holds the subtitle of a");
    shell_run(state, 0, "sed -i 's/Sarge/Sir!/' b.csv; " RUN_SHEET("b"));
    shell_run(state, 0, "sed -i 's/Sir!/Sarge/' b.csv; rm lipsync/*; " RUN_SHEET("b"));
}

/* The test holds the lock, so both runs have read the files and wait to write. */
static void nor_by_one_of_two_runs_at_once(void **state)
{
    shell_needs_linux();
    write_rival_sheets(state);
    assert_has(
        shell_run(
            state, 0,
            "mkdir lipsync strings; exec 9<strings; flock 9; " RUN_SHEET("a") " 9<&- & " RUN_SHEET(
                "b") " 9<&- & sleep 1; flock -u 9; wait; cat lipsync/* | grep -c str_7"),
        "1\n*#str_7 holds the subtitle of");
}

static void two_takes_fail_by_each_way_and_two_encodings_pass(void **state)
{
    static const char *const WAYS[] = {
        SHEET " --only a -q",
        MOD " -q",
        "lipsmith generate sound/vo_english -f json -o out/ -q",
    };
    start_mod(state);
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        shell_run(state, 0, "sox " ENGLISH_WAV " -r 11025 -C -1 sound/vo_english/a.ogg vol 0.5");
        shell_run(state, 0, WAYS[i]);
        shell_run(state, 0, "sox " ENGLISH_WAV " sound/vo_english/a.ogg pad 0 0.1 trim 0.1");
        assert_has(shell_run(state, i < 2 ? 1 : 2, WAYS[i]),
                   "a.wav and *a.ogg are different takes");
    }
}

static void a_shortened_subtitle_is_weighed_against_an_edited_description(void **state)
{
    start_mod(state);
    shell_run(state, 0,
              "sed -i '/description/s/\"On/\"{scared} On/' lipsync/*; " MOD " && " BOTH_AGREE
              " && sed -i 's/way, sir/way/' strings/en*; " MOD " && " BOTH_AGREE);
    assert_has(shell_read(state, "lipsync/g.lipsync"), "{scared} <On>*<sir>");
}

static void a_project_folder_named_lipsync_is_no_mod(void **state)
{
    const char *both = "for v in 1 2; do lipsmith generate $VOICES/medic.ogg -o $v.lipsync; done";
    g_autofree char *command = g_strconcat("mkdir -p lipsync; cd lipsync; rm -f *; ", both, NULL);
    shell_run(state, 0, command);
    shell_run(state, 0, "mkdir sound");
    assert_has(shell_run(state, 2, command), "1.lipsync:1 declares it too");
}

/* The first release wrote these files. The Russian line's description is a transliteration. */
static void start_first_dubs(void **state)
{
    shell_run(state, 0,
              "rm -rf ./*; cp -r $ROOT/tests/update/first_dubs/* .; for take in english/a french/a "
              "russian/b; do mkdir sound/vo_${take%/*}; cp "
              "$ROOT/tests/cli/stamps_1/sound/vo_english/1.wav sound/vo_$take.wav; done");
}

static void renewing_an_old_mod_leaves_its_sheet_nothing_to_do(void **state)
{
    start_first_dubs(state);
    assert_has(shell_run(state, 0, MOD " --force && " BOTH_AGREE), "3 generated");
    start_first_dubs(state);
    assert_has(shell_run(state, 0,
                         "for take in sound/*/*.wav; do sox $take t.wav pad 0.1; mv t.wav $take; "
                         "done; " MOD " && " BOTH_AGREE),
               "3 generated");
}

static void nor_replaces_a_string_whose_text_the_mod_lacks(void **state)
{
    shell_run(state, 0,
              "mkdir -p sound/vo_french; cp $ROOT/samples/dubs/*french.ogg sound/vo_french/a.ogg; "
              "cp -r $ROOT/tests/update/first_textless/* .; " MOD " --force");
    assert_has(shell_read(state, "lipsync/g.lipsync"), "<capitaine>");
}

static void two_takes_fail_among_many_lines_too(void **state)
{
    assert_has(
        shell_run(state, 2,
                  "mkdir -p sound/vo_english; cd sound/vo_english; echo audio,text >s.csv; "
                  "for i in {1..60}; do cp $VOICES/medic.ogg $i.ogg; echo $i.ogg,Hold >>s.csv; "
                  "done; sox $VOICES/breach.ogg 7.wav; lipsmith generate s.csv --only 7"),
        "are different takes");
}

#define WITH_ACCENT "sed -i 's/capitaine/capitainé/' s.csv; " SHEET " -q; "

static void markers_that_an_editor_saved_as_utf8_are_mended(void **state)
{
    start_mod(state);
    const char *said = shell_run(state, 0,
                                 WITH_ACCENT "cp lipsync/* before; iconv -f cp1252 -t utf8 before "
                                             ">lipsync/g.lipsync; " MOD " && " BOTH_AGREE
                                             " && cmp before lipsync/*");
    assert_has(said, "saved as UTF-8, and are mended*2 unchanged");
}

static void letters_that_it_lost_cost_no_edit_and_drop_no_level(void **state)
{
    start_mod(state);
    const char *said =
        shell_run(state, 0,
                  WITH_ACCENT "LC_ALL=C sed -i 's/\\xE9/\\xEF\\xBF\\xBD/g; s/<mon> m/<mon> b/' "
                              "lipsync/* strings/*; " MOD " && " BOTH_AGREE " && lipsmith lint .");
    assert_has(said, "french_g.lang:1: warning: letters have been lost*0 errors");
    assert_has(shell_read(state, "lipsync/g.lipsync"), "\n\tvisemes\t\"french\"*<mon> b");
    assert_lacks(shell_read(state, "lipsync/g.lipsync"), "replaced");
}

static void an_emptied_string_is_made_again(void **state)
{
    start_mod(state);
    assert_has(shell_run(state, 0,
                         "sed -i 's/^\\(.visemes..french..\\).*/\\1\"\"/' lipsync/*; " MOD
                         " && lipsmith lint ."),
               "1 generated");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(punctuation_and_case_replace_no_string),
        SCRATCH_TEST(so_too_with_stamps_of_the_first_release),
        SCRATCH_TEST(a_mod_of_the_first_release_does_not_change),
        SCRATCH_TEST(a_cue_added_to_the_description_counts_by_either_way),
        SCRATCH_TEST(a_dub_keeps_its_own_cues_through_a_retake_in_the_mod),
        SCRATCH_TEST(a_subtitle_with_other_words_leaves_the_string_that_fits),
        SCRATCH_TEST(so_does_a_shortened_one),
        SCRATCH_TEST(a_subtitle_that_corrects_the_words_is_followed),
        SCRATCH_TEST(an_original_and_its_copy_in_the_mod_are_one_take),
        SCRATCH_TEST(lint_accepts_a_string_that_was_heard_to_fit),
        SCRATCH_TEST(a_missing_transcript_leaves_the_string_and_the_export),
        SCRATCH_TEST(letters_that_became_question_marks_fail_their_line),
        SCRATCH_TEST(a_number_that_another_line_holds_is_not_taken),
        SCRATCH_TEST(nor_by_one_of_two_runs_at_once),
        SCRATCH_TEST(two_takes_fail_by_each_way_and_two_encodings_pass),
        SCRATCH_TEST(a_shortened_subtitle_is_weighed_against_an_edited_description),
        SCRATCH_TEST(a_project_folder_named_lipsync_is_no_mod),
        SCRATCH_TEST(renewing_an_old_mod_leaves_its_sheet_nothing_to_do),
        SCRATCH_TEST(nor_replaces_a_string_whose_text_the_mod_lacks),
        SCRATCH_TEST(two_takes_fail_among_many_lines_too),
        SCRATCH_TEST(markers_that_an_editor_saved_as_utf8_are_mended),
        SCRATCH_TEST(letters_that_it_lost_cost_no_edit_and_drop_no_level),
        SCRATCH_TEST(an_emptied_string_is_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
