#include "support/archives.h"
#include "support/base_game.h"
#include "support/shell.h"
#include "support/test.h"

#define ORIGINAL                                                                         \
    "python3 -c 'import sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile(\"q4base/" \
    "pak001.pk4\").read(\"lipsync/convoy.lipsync\"))'"
#define CLEAN "0 errors, 0 warnings"

static void a_dub_patches_a_copy_of_the_base_games_file(void **state)
{
    base_game_make(state, "true");
    base_game_make_dub(state);
    shell_run(state, 0, "cp -r q4base before");
    assert_has(shell_run(state, 0, "lipsmith lint dub"),
               "10_1.ogg:1: warning: vo_gate_10_1 has a recording but no string in french");
    assert_has(shell_run(state, 0, "lipsmith generate dub"),
               "1 line: 1 generated; wrote dub/lipsync/convoy.lipsync");
    const char *added = shell_run(state, 1, ORIGINAL " | diff - dub/lipsync/convoy.lipsync");
    assert_has(added, "\"french\"*{happy} <Jarrive>");
    assert_lacks(added, "\n<");
    assert_has(shell_run(state, 0, "diff -r q4base before && lipsmith generate dub --check"),
               "1 line: 1 unchanged\n");
    assert_has(shell_run(state, 0, "lipsmith lint dub"), CLEAN);
    assert_has(shell_run(state, 0, "cd dub && lipsmith lint ."), CLEAN);
    assert_has(shell_run(state, 1, "lipsmith lint dub/lipsync/*"), "x000a has a duration");
}

static void a_base_string_stays_for_the_same_take_and_goes_quietly_for_another(void **state)
{
    base_game_make(state, "true");
    shell_run(state, 0,
              "mkdir -p m/sound/vo_english/gate && cd $_ && cp" SAMPLE(
                  "english/gate/20_1") ". && "
                                       "sox" SAMPLE("english/gate/10_1") "10_1.ogg tempo 0.7");
    const char *said = shell_run(state, 0, "lipsmith generate m");
    assert_has(said, "1 generated, 1 kept");
    assert_lacks(said, "vo_gate_10_1");
    assert_has(shell_read(state, "m/lipsync/convoy.lipsync"), "// replaced*vo_gate_20_1");
}

static void a_dub_adds_no_face_where_the_base_game_has_none(void **state)
{
    base_game_make(state, "echo 'vo_helmet { sound/vo/gate/10_1 }' >sound/helmet.sndshd");
    base_game_make_dub(state);
    assert_string_equal(shell_run(state, 0, "lipsmith generate dub && lipsmith lint -q dub"),
                        "1 line: 1 generated; 1 left to the base game; wrote "
                        "dub/lipsync/convoy.lipsync\n");
}

static void a_loose_base_game_is_not_changed_either(void **state)
{
    base_game_make(state, "cp -r . ../unpacked");
    base_game_make_dub(state);
    shell_run(state, 0,
              "rm -r q4base; cp -r unpacked before; lipsmith generate dub --base unpacked && "
              "diff -r unpacked before");
    assert_has(shell_read(state, "dub/lipsync/convoy.lipsync"), "<Jarrive>");
}

static void a_dub_stops_without_its_base(void **state)
{
    base_game_make_dub(state);
    assert_has(shell_run(state, 2, "lipsmith generate dub"), "sound/vo_french*--base");
    assert_has(shell_run(state, 2, "lipsmith pack dub"), "--base");
    assert_has(shell_run(state, 2, "lipsmith lint dub --base gone"), "--base gone: No such");
    assert_has(shell_run(state, 2, "mkdir -p game/q4base; lipsmith lint dub --base game"),
               "name game/q4base");
}

static void recordings_with_transcripts_are_still_a_folder(void **state)
{
    base_game_make(state, "true");
    scratch_write(state, "new/sound/vo_english/a/b.txt", "On my way, sir.", -1);
    assert_has(shell_run(state, 0,
                         "cp" SAMPLE("english/gate/10_1") "new/sound/vo_english/a/b.ogg && "
                                                          "lipsmith generate new"),
               "lipSync sound/vo_english/a/b*<way>");
}

static void the_first_base_wins(void **state)
{
    base_game_make(state, "mkdir -p ../patch/lipsync && sed s/happy/scared/ lipsync/* "
                          ">../patch/lipsync/convoy.lipsync");
    base_game_make_dub(state);
    shell_run(state, 0, "lipsmith generate dub --base patch --base q4base");
    assert_has(shell_read(state, "dub/lipsync/convoy.lipsync"), "{scared} <Jarrive>");
}

static void a_declaration_that_the_base_would_hide_is_not_written(void **state)
{
    base_game_make(state, "true");
    const char *said =
        shell_run(state, 2,
                  "lipsmith generate" SAMPLE("english/gate/10_1") "-n vo_gate_10_1 -t 'On my way.' "
                                                                  "-o mod/lipsync/mine.lipsync");
    assert_has(said, "q4base/pak001.pk4/lipsync/convoy.lipsync:1 declares it too");
    shell_run(state, 1, "test -e mod");
}

static void an_output_that_replaces_a_base_file_starts_as_its_copy(void **state)
{
    base_game_make(state, "true");
    shell_run(state, 0,
              "lipsmith generate" SAMPLE("english/gate/10_1") "-n vo_new -t 'On my way, sir.' "
                                                              "-o mod/lipsync/Convoy.lipsync");
    assert_has(shell_read(state, "mod/lipsync/Convoy.lipsync"), "vo_gate_10_1*vo_gate_20_1*vo_new");
}

static void a_mod_gives_the_same_loose_and_packed(void **state)
{
    shell_run(state, 0,
              DEFINE_ZIPPED "cp -r $ROOT/samples/mod loose && rm -r loose/lipsync && cp -r loose m "
                            "&& zipped packed/a.pk4 m && lipsmith generate loose && "
                            "lipsmith generate packed && diff -r {loose,packed}/lipsync");
    assert_has(shell_run(state, 2, "lipsmith generate packed/a.pk4"), "archive is never changed");
    shell_run(state, 0,
              "lipsmith pack loose && lipsmith generate loose.pk4 --check && lipsmith generate "
              "loose -f rhubarb-tsv -o a && lipsmith generate loose.pk4 -f rhubarb-tsv -o b && "
              "diff -r -x .lipsmith a b");
}

static void a_damaged_archive_is_named(void **state)
{
    base_game_make(state, "true");
    base_game_make_dub(state);
    assert_has(
        shell_run(state, 2, "head -c 900 q4base/* >q4base/pak002.pk4; lipsmith generate dub"),
        "q4base/pak002.pk4: the archive is damaged*cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_dub_patches_a_copy_of_the_base_games_file),
        SCRATCH_TEST(a_base_string_stays_for_the_same_take_and_goes_quietly_for_another),
        SCRATCH_TEST(a_dub_adds_no_face_where_the_base_game_has_none),
        SCRATCH_TEST(a_loose_base_game_is_not_changed_either),
        SCRATCH_TEST(a_dub_stops_without_its_base),
        SCRATCH_TEST(recordings_with_transcripts_are_still_a_folder),
        SCRATCH_TEST(the_first_base_wins),
        SCRATCH_TEST(a_declaration_that_the_base_would_hide_is_not_written),
        SCRATCH_TEST(an_output_that_replaces_a_base_file_starts_as_its_copy),
        SCRATCH_TEST(a_mod_gives_the_same_loose_and_packed),
        SCRATCH_TEST(a_damaged_archive_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
