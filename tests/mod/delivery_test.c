#include "support/base_game.h"
#include "support/shell.h"
#include "support/test.h"

#define GENERATE "lipsmith generate gate.csv --mod m"
#define DELIVERED "m/sound/vo_english/gate/vo_a.ogg"
#define CLEAN "0 errors, 0 warnings"

/* a.wav, b.wav and f.wav as a studio delivers them, and gate.csv with `rows`. */
static void set_up(void **state, const char *rows)
{
    g_autofree char *sheet = g_strconcat("name,audio,text,language,start,end\n", rows, NULL);
    scratch_write(state, "gate.csv", sheet, -1);
    shell_run(state, 0,
              "cd $ROOT/samples/mod/sound; studio='-r 48000 -b 24 -c 2'; "
              "sox vo_english/gate/10_1.ogg $studio \"$OLDPWD/a.wav\"; "
              "sox vo_english/gate/20_1.ogg $studio \"$OLDPWD/b.wav\"; "
              "sox vo_french/gate/10_1.ogg $studio \"$OLDPWD/f.wav\"");
}

static void a_sheet_becomes_a_mod_that_the_game_plays(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\nvo_a,f.wav,J'arrive mon capitaine,french\n");
    assert_has(shell_run(state, 1, GENERATE " --check"), DELIVERED " would change");
    shell_run(state, 0,
              "test ! -e m && cksum *.wav >sums && " GENERATE " && cksum *.wav | cmp - sums");
    assert_string_equal(shell_run(state, 0, "find m -type f | LC_ALL=C sort"),
                        "m/lipsync/gate.lipsync\nm/sound/gate.sndshd\n" DELIVERED
                        "\nm/sound/vo_french/gate/vo_a.ogg\nm/strings/english_gate.lang\n"
                        "m/strings/french_gate.lang\n");
    assert_has(shell_run(state, 0, "soxi " DELIVERED), "Channels*: 1\n*44100*Vorbis");
    assert_has(shell_run(state, 0, "lipsmith lint m"), CLEAN);
    assert_string_equal(shell_run(state, 0, GENERATE), "2 lines: 2 unchanged\n");
    shell_run(state, 0, "lipsmith generate m --check && " GENERATE "2 -j1 && diff -r m m2");
}

static void only_what_changed_is_converted(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\nvo_b,long.wav,On my way sir,,0.1,1.3\n");
    shell_run(state, 0, "cp a.wav long.wav; " GENERATE);
    assert_has(shell_run(state, 0, "soxi -D m/sound/vo_english/gate/vo_b.ogg"), "1.200");
    assert_has(shell_run(state, 0, "sox -D a.wav b.wav long.wav; " GENERATE), "2 unchanged\n");
    const char *said = shell_run(state, 1, "sox long.wav a.wav trim 0 1.4; " GENERATE " --check");
    assert_has(said, "vo_a.ogg would change");
    assert_lacks(said, "vo_b");
    assert_has(shell_run(state, 0, GENERATE), "1 generated, 1 unchanged");
}

static void a_recording_that_we_did_not_put_there_stays(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\n");
    shell_run(state, 0, GENERATE " && sox " DELIVERED " t.ogg vol 0.5 && cp t.ogg " DELIVERED);
    assert_has(shell_run(state, 2, "cp b.wav a.wav; " GENERATE " --force"),
               DELIVERED " is in its place, and is not a file that lipsmith made");
    shell_run(state, 0, "cmp t.ogg " DELIVERED);
    assert_has(
        shell_run(state, 2,
                  "cd m/sound/vo_english/gate; sox vo_a.{ogg,wav}; rm *.ogg; cd -; " GENERATE),
        "vo_a.wav is in its place");
}

static void a_playable_recording_is_not_encoded_again(void **state)
{
    set_up(state, "vo_a,a.ogg,On my way sir\nvo_b,m/sound/vo_english/x/b.ogg,On my way sir\n");
    shell_run(state, 0,
              "mkdir -p m/sound/vo_english/x; for to in a m/sound/vo_english/x/b; do cp" SAMPLE(
                  "english/gate/10_1") "$to.ogg; done; " GENERATE);
    shell_run(state, 0, "cmp <(sox -D a.ogg -t s16 -) <(sox -D " DELIVERED " -t s16 -)");
    assert_has(shell_read(state, "m/sound/gate.sndshd"), "sound/vo/gate/vo_a*sound/vo/x/b");
    assert_string_equal(shell_run(state, 0, GENERATE), "2 lines: 2 unchanged\n");
    assert_has(shell_run(state, 0, "sox a.wav -r 22050 -c 1 a.ogg; " GENERATE), "1 generated");
}

static void a_line_of_the_base_game_goes_where_that_has_it(void **state)
{
    base_game_make(state, "true");
    set_up(state, "vo_gate_10_1,f.wav,J'arrive mon capitaine,french\n");
    shell_run(state, 0, GENERATE);
    assert_string_equal(shell_run(state, 0, "find m -type f | LC_ALL=C sort"),
                        "m/lipsync/convoy.lipsync\nm/sound/vo_french/gate/10_1.ogg\n"
                        "m/strings/french_gate.lang\n");
    assert_has(shell_read(state, "m/strings/french_gate.lang"), "#str_300001*J'arrive");
    assert_has(shell_read(state, "m/lipsync/convoy.lipsync"), "{happy} <Jarrive>");
    assert_has(
        shell_run(state, 0, GENERATE " --check && lipsmith generate m --check && lipsmith lint m"),
        CLEAN);
    assert_has(shell_run(state, 2, "mv q4base elsewhere; " GENERATE), "--base");
}

static void new_words_for_a_base_line_replace_its_text(void **state)
{
    base_game_make(state, "true");
    set_up(state, "vo_gate_20_1,a.wav,On my way sir\n");
    shell_run(state, 0, GENERATE);
    assert_has(shell_read(state, "m/strings/english_lips.lang"),
               "#str_300001*#str_300002\"\t\"On my way sir");
    assert_has(shell_read(state, "m/lipsync/convoy.lipsync"), "vo_gate_20_1*<way>");
    assert_has(
        shell_run(state, 0, GENERATE " --check && lipsmith generate m --check && lipsmith lint m"),
        CLEAN);
}

static void no_recording_goes_outside_sound_or_over_another(void **state)
{
    set_up(state, "vo_a,a.wav,Sir\nvo_b,b.wav,Sir\nvo_c,a.wav,Sir\nvo_up,a.wav,Sir\n");
    scratch_write(state, "m/sound/own.sndshd",
                  "vo_a { sound/vo/x/a } vo_b { sound/vo/x/a } vo_c { sound/vo/x/a }\n"
                  "vo_up { sound/vo/../../../up }",
                  -1);
    const char *said = shell_run(state, 1, GENERATE);
    assert_has(said, "vo_b*as that of vo_a does*vo_up*not below sound/vo/*2 generated, 2 failed");
    assert_string_equal(shell_run(state, 0, "find . -name '*.ogg'"),
                        "./m/sound/vo_english/x/a.ogg\n");
}

static void without_mod_an_unplayable_recording_gets_a_warning(void **state)
{
    set_up(state, "vo_a,sound/vo_english/x/a.wav,On my way sir\n");
    assert_has(shell_run(state, 0,
                         "mkdir -p sound/vo_english/x; mv a.wav $_; lipsmith generate gate.csv "
                         "-o lipsync/a.lipsync --shaders sound/a.sndshd"),
               "warning*x/a.wav: the game cannot play it*--mod");
}

#define WITH_SHADERS \
    "lipsmith generate gate.csv -o m/lipsync/gate.lipsync --shaders m/sound/gate.sndshd"

static void a_run_without_mod_leaves_the_samples_that_mod_chose(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\nvo_b,m/sound/studio/b.wav,On my way sir\n");
    assert_string_equal(
        shell_run(state, 0,
                  "mkdir -p m/sound/studio; cp a.wav m/sound/studio/b.wav; " GENERATE
                  " -q && " WITH_SHADERS),
        "2 lines: 2 unchanged\n");
    assert_has(shell_run(state, 0, "sox b.wav a.wav; " WITH_SHADERS),
               "the game still plays the earlier take, " DELIVERED);
}

static void a_packed_mod_is_up_to_date_with_its_sheet(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\n");
    shell_run(state, 0, GENERATE " && lipsmith pack m -o m2/m.pk4 && " GENERATE "2 --check");
}

static void a_shader_follows_its_line_in_whichever_file_it_is(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\n");
    assert_has(shell_run(state, 0,
                         GENERATE
                         " && mkdir m/sound/vo_english/x && rm " DELIVERED " && "
                         "sox a.wav -r 22050 -b 16 m/sound/vo_english/x/a.wav pad 0.5 && "
                         "sed 's,a.wav,m/sound/vo_english/x/&,; s/sir/Sarge/' gate.csv "
                         ">new.csv && lipsmith generate new.csv --mod m && lipsmith lint m"),
               CLEAN);
    assert_has(shell_read(state, "m/sound/gate.sndshd"), "Sarge*sound/vo/x/a\n");
}

static void a_line_that_fails_keeps_its_recording_with_its_string(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\n");
    shell_run(state, 0, GENERATE " && cp -r m before && cp b.wav a.wav");
    shell_run(state, 2, "sed -i 's/way/w?y/' gate.csv; " GENERATE);
    shell_run(state, 0, "diff -r before m");
    assert_has(shell_run(state, 0, "sed -i 's/w?y/way/' gate.csv; " GENERATE " && lipsmith lint m"),
               CLEAN);
}

static void another_take_beside_the_converted_one_fails_the_line(void **state)
{
    set_up(state, "vo_a,a.wav,On my way sir\n");
    assert_has(
        shell_run(state, 2,
                  GENERATE
                  " && sox b.wav -r 22050 -b 16 m/sound/vo_english/gate/vo_a.wav; " GENERATE),
        "are different takes");
}

static void a_dub_of_a_line_with_only_a_shader_is_the_same_by_either_way(void **state)
{
    base_game_make(state,
                   "echo 'vo_helmet { description \"On my way\" sound/vo/x/a }' >sound/x.sndshd");
    set_up(state, "vo_helmet,f.wav,J'arrive mon capitaine,french\n");
    assert_has(shell_run(state, 0,
                         GENERATE " && " GENERATE " --check && lipsmith generate m --check && "
                                  "lipsmith lint m"),
               CLEAN);
}

static void a_redub_warns_of_a_mistyped_name_and_of_nothing_else(void **state)
{
    base_game_make(state, "echo '{ \"#str_300001\" \"Je viens.\" }' >strings/french_lips.lang");
    set_up(state, "vo_gate_10_1,f.wav,J'arrive mon capitaine,french\n"
                  "vo_gate_2O_1,f.wav,J'arrive mon capitaine,french\n");
    const char *said = shell_run(state, 0, GENERATE);
    assert_has(said, "vo_gate_2O_1 (french): the game has no shader of this name");
    assert_lacks(said, "vo_gate_10_1");
}

static void the_old_words_of_a_dub_in_its_shader_are_not_taken_for_english(void **state)
{
    set_up(state, "vo_a,f.wav,J'arrive capitaine,french\n");
    shell_run(state, 0,
              GENERATE " && sed -i 's/arrive/& mon/' gate.csv && lipsmith generate gate.csv -o "
                       "m/lipsync/gate.lipsync --strings m/strings/gate.lang && "
                       "lipsmith generate m --check");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_sheet_becomes_a_mod_that_the_game_plays),
        SCRATCH_TEST(only_what_changed_is_converted),
        SCRATCH_TEST(a_recording_that_we_did_not_put_there_stays),
        SCRATCH_TEST(a_playable_recording_is_not_encoded_again),
        SCRATCH_TEST(a_line_of_the_base_game_goes_where_that_has_it),
        SCRATCH_TEST(new_words_for_a_base_line_replace_its_text),
        SCRATCH_TEST(no_recording_goes_outside_sound_or_over_another),
        SCRATCH_TEST(without_mod_an_unplayable_recording_gets_a_warning),
        SCRATCH_TEST(a_run_without_mod_leaves_the_samples_that_mod_chose),
        SCRATCH_TEST(a_packed_mod_is_up_to_date_with_its_sheet),
        SCRATCH_TEST(a_shader_follows_its_line_in_whichever_file_it_is),
        SCRATCH_TEST(a_line_that_fails_keeps_its_recording_with_its_string),
        SCRATCH_TEST(another_take_beside_the_converted_one_fails_the_line),
        SCRATCH_TEST(a_dub_of_a_line_with_only_a_shader_is_the_same_by_either_way),
        SCRATCH_TEST(a_redub_warns_of_a_mistyped_name_and_of_nothing_else),
        SCRATCH_TEST(the_old_words_of_a_dub_in_its_shader_are_not_taken_for_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
