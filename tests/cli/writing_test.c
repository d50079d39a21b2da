#include "support/shell.h"
#include "support/test.h"

#define GENERATE "lipsmith generate v -o out.lipsync"

/* Recognition is slow enough for a test to act while it runs. */
#define START_SLOW_RUN(command)                                                             \
    "set -m; mkdir -p slow; for i in $(seq 40); do ln -sf $VOICES/breach.ogg slow/$i.ogg; " \
    "done;" command " & "

/* Defines `await COMMAND`, which waits up to a minute for it to succeed. */
#define WITH_AWAIT "await() { for i in $(seq 600); do \"$@\" && break; sleep 0.1; done; }; "

static void generate_first(void **state)
{
    shell_run(state, 0, "cp -r $VOICES v && " GENERATE " --only medic && cp out.lipsync first");
}

static void permissions_and_links_are_kept(void **state)
{
    shell_needs_linux();
    generate_first(state);
    assert_string_equal(
        shell_run(state, 0,
                  "mkdir real; mv out.lipsync real/x; chmod 646 real/x; ln -s real/x "
                  "out.lipsync;" GENERATE
                  " -q && stat -c %a real/x && readlink out.lipsync && grep -c lipSync real/x"),
        "646\nreal/x\n3\n");
    shell_run(state, 0, "rm real/x; " GENERATE " && test -L out.lipsync -a -s real/x");
}

static void a_write_that_fails_leaves_the_old_file(void **state)
{
    shell_needs_linux();
    generate_first(state);
    assert_has(shell_run(state, 2, "ulimit -f 1; " GENERATE), "out.lipsync: cannot write it: ");
    assert_string_equal(shell_run(state, 0, "cmp first out.lipsync && ls -A"),
                        "first\nout.lipsync\nv\n");
}

static void unwritable_outputs_end_cleanly(void **state)
{
    shell_needs_linux();
    generate_first(state);
    assert_has(shell_run(state, 2, "lipsmith generate v -o first/out.lipsync --model nowhere"),
               "cannot write it");
    assert_has(shell_run(state, 2, "lipsmith generate v -o v"), "is a folder");
    assert_has(shell_run(state, 2, GENERATE " --report first/r.json"), "r.json: cannot write it");
    assert_has(shell_run(state, 2, "ln -s loop loop; lipsmith generate v -o loop --check"),
               "loop: cannot read it");
    assert_has(shell_run(state, 2, "lipsmith generate v >/dev/full"),
               "standard output: cannot write it");
    assert_has(shell_run(state, 0, "lipsmith generate v -o >(cat)"), "lipSync breach");
}

static void a_closed_pipe_ends_quietly(void **state)
{
    assert_string_equal(shell_run(state, 2, "exec 3> >(:); wait $!; lipsmith generate $VOICES >&3"),
                        "");
}

static void a_missing_model_is_told_once(void **state)
{
    const char *said =
        shell_run(state, 2, "lipsmith generate $VOICES --model nowhere -o out.lipsync");
    assert_has(said, "lipsmith: error: *nowhere");
    assert_lacks(said, "error*error");
    assert_string_equal(shell_run(state, 0, "ls -A"), "");
}

static void an_interruption_leaves_only_the_old_file(void **state)
{
    shell_needs_linux();
    generate_first(state);
    shell_run(
        state, 130,
        START_SLOW_RUN("lipsmith generate slow --recognize -o out.lipsync") "sleep 0.3; kill -INT "
                                                                            "$!; wait $!");
    shell_run(state, 130,
              WITH_AWAIT START_SLOW_RUN(
                  "lipsmith preview slow --recognize -o page.html") "await compgen -G "
                                                                    "'.lipsmith-*'; kill -INT "
                                                                    "$!; wait $!");
    assert_string_equal(shell_run(state, 0, "cmp first out.lipsync && ls -A"),
                        "first\nout.lipsync\nslow\nv\n");
}

static void runs_at_once_lose_no_line(void **state)
{
    assert_string_equal(shell_run(state, 0,
                                  "for i in $(seq 12); do lipsmith generate $VOICES/medic.ogg -q "
                                  "-n line$i -o new/out.lipsync &"
                                  " done; wait; grep -c lipSync new/out.lipsync"),
                        "12\n");
}

/* The test holds the folder's lock, so the run has read the file and waits to write it. */
static void an_edit_made_during_a_run_is_kept(void **state)
{
    shell_needs_linux();
    generate_first(state);
    assert_has(shell_run(state, 0,
                         "exec 9<.; flock 9; " GENERATE " --force 9<&- & sleep 1;"
                         "sed -i 's/<Hold>/<Hald>/' out.lipsync; flock -u 9; wait $!"),
               "2 generated, 1 kept");
    assert_has(shell_read(state, "out.lipsync"), "visemes*<Hald>*lipSync breach");
}

static void watch_updates_once_for_each_change(void **state)
{
    const char *said = shell_run(
        state, 0,
        WITH_AWAIT "cp -r $VOICES v; lipsmith generate v -o v/out.lipsync --watch 2>v/log &"
                   "await grep -qs Watching v/log; echo '{happy} On my way, sir.' >v/on_my_way.txt;"
                   "await grep -qs '2 unchanged' v/log; mkdir new; cp v/medic.* new; mv new v;"
                   "await grep -qs '3 unchanged' v/log; sleep 0.7; kill $!; cat v/log");
    assert_string_equal(said, "3 lines: 3 generated; wrote v/out.lipsync\n"
                              "Watching v for changes; Ctrl-C stops\n"
                              "3 lines: 1 generated, 2 unchanged; wrote v/out.lipsync\n"
                              "4 lines: 1 generated, 3 unchanged; wrote v/out.lipsync\n");
}

static void watch_follows_a_rig(void **state)
{
    shell_run(state, 0,
              WITH_AWAIT "printf 'shape,sounds\\nopen,AA\\n' >rig.csv;"
                         "lipsmith generate $VOICES -f curves --rig rig.csv -o out --watch 2>log &"
                         "await grep -qs Watching log; echo shut,M >>rig.csv;"
                         "await grep -qs shut out/on_my_way.csv; kill $!");
    assert_has(shell_read(state, "out/on_my_way.csv"), "time,open,shut\n");
}

static void watch_outlives_a_broken_file(void **state)
{
    assert_has(shell_run(state, 0,
                         WITH_AWAIT
                         "cp -r $ROOT/samples/mod .; echo 'sound x {' >mod/sound/x.sndshd;"
                         "lipsmith generate mod --watch 2>log & await grep -qs Watching log;"
                         "rm mod/sound/x.sndshd; await grep -qs unchanged log; kill $!; cat log"),
               "x.sndshd:1: *4 unchanged");
}

static void watch_sees_loosely_named_recordings_and_a_mended_language_file(void **state)
{
    scratch_write(state, "s.csv", "name,audio,text\na,A,Hold still\nb,takes/B.ogg,Hold still\n",
                  -1);
    scratch_write(state, "strings/french_a.lang", "\"", -1);
    assert_has(
        shell_run(
            state, 0,
            WITH_AWAIT
            "lipsmith generate s.csv -o a.lipsync --strings strings/a.lang --watch 2>log.txt &"
            "await grep -qs Watching log.txt; echo {} >strings/french_a.lang;"
            "await grep -qs '2 failed' log.txt; cp $VOICES/medic.ogg a.ogg;"
            "await grep -qs '1 failed' log.txt; mkdir Takes; cp a.ogg Takes/b.ogg;"
            "await grep -qs '1 unchanged' log.txt; kill $!; cat log.txt"),
        "french_a.lang:1: *2 failed*1 generated, 1 failed*1 generated, 1 unchanged");
}

static void messages_hold_no_control_characters(void **state)
{
    scratch_write(state, "s.csv",
                  "name,audio,text\na,b\xC2\x9B"
                  "2J\x1B.wav,Go\n",
                  -1);
    assert_has(shell_run(state, 2, "lipsmith generate s.csv"), "b 2J .wav");
}

static void ansi_and_latin1_are_windows_1252(void **state)
{
    scratch_write(state, "medic.txt",
                  "You\x92ll be \x93"
                  "fine\x94",
                  -1);
    assert_has(shell_run(state, 0,
                         "cp $VOICES/medic.ogg .; for name in ANSI latin1; do lipsmith generate "
                         "medic.ogg -f json --encoding $name; done"),
               "You’ll be “fine”*You’ll be “fine”");
}

static void words_are_recognised_only_on_request(void **state)
{
    assert_lacks(shell_run(state, 0, "cp $VOICES/medic.ogg .; lipsmith generate medic.ogg"), "<");
    assert_has(shell_run(state, 0, "lipsmith generate medic.ogg --recognize"),
               "description*be fine*<fine>");
}

static void declarations_go_into_no_file_of_another_kind(void **state)
{
    assert_has(shell_run(state, 2, "lipsmith generate $VOICES -o a.sndshd"), "takes a .lipsync");
    assert_has(shell_run(state, 2, "lipsmith generate $VOICES -o a.JSON"), "add --format json");
    assert_has(shell_run(state, 2, "lipsmith generate $VOICES -o new/"), "is a folder");
    assert_string_equal(shell_run(state, 0, "ls -A"), "");
}

static void a_name_that_another_file_of_the_mod_has_is_told(void **state)
{
    scratch_write(state, "LipSync/act1/a.lipsync", "\nlipSync MEDIC {}", -1);
    const char *said = shell_run(state, 1, "lipsmith generate $VOICES -o LipSync/act2/b.lipsync");
    assert_has(said, "error: medic (english): LipSync/act1/a.lipsync:2 declares it too");
    assert_lacks(shell_read(state, "LipSync/act2/b.lipsync"), "lipSync medic");
    said = shell_run(state, 0, "lipsmith generate $VOICES --only medic -o LipSync/b.lipsync");
    assert_has(said, "warning: medic (english): LipSync/act1/a.lipsync:2 declares it too");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(permissions_and_links_are_kept),
        SCRATCH_TEST(a_write_that_fails_leaves_the_old_file),
        SCRATCH_TEST(unwritable_outputs_end_cleanly),
        SCRATCH_TEST(a_closed_pipe_ends_quietly),
        SCRATCH_TEST(a_missing_model_is_told_once),
        SCRATCH_TEST(an_interruption_leaves_only_the_old_file),
        SCRATCH_TEST(runs_at_once_lose_no_line),
        SCRATCH_TEST(an_edit_made_during_a_run_is_kept),
        SCRATCH_TEST(watch_updates_once_for_each_change),
        SCRATCH_TEST(watch_follows_a_rig),
        SCRATCH_TEST(watch_outlives_a_broken_file),
        SCRATCH_TEST(watch_sees_loosely_named_recordings_and_a_mended_language_file),
        SCRATCH_TEST(messages_hold_no_control_characters),
        SCRATCH_TEST(ansi_and_latin1_are_windows_1252),
        SCRATCH_TEST(words_are_recognised_only_on_request),
        SCRATCH_TEST(declarations_go_into_no_file_of_another_kind),
        SCRATCH_TEST(a_name_that_another_file_of_the_mod_has_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
