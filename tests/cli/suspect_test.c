#include "support/shell.h"
#include "support/test.h"

#define GENERATE "lipsmith generate v -o out.lipsync"

static void swap_a_transcript(void **state)
{
    shell_run(state, 0,
              "cp -r $VOICES v; echo 'Nobody knows which captain chose this miserable job.' "
              ">v/medic.txt");
}

static void a_suspect_line_is_named_and_reported(void **state)
{
    swap_a_transcript(state);
    assert_has(shell_run(state, 0, GENERATE " --report r.json"),
               "v/medic.ogg: warning: medic (english): suspect*1 suspect");
    assert_has(shell_run(state, 0, "grep '\"suspect\": true' r.json"), "\"name\": \"medic\"");
}

static void strict_fails_on_every_run_until_the_line_is_mended(void **state)
{
    swap_a_transcript(state);
    assert_has(shell_run(state, 1, GENERATE " --strict -q"), "error: medic (english): suspect");
    assert_has(shell_run(state, 1, GENERATE " --strict --check --model nowhere"),
               "3 unchanged; 1 suspect");
    shell_run(state, 0, "cp $VOICES/medic.txt v; " GENERATE " --strict");
}

static void explain_tells_what_was_heard_and_keeps_the_subtitle(void **state)
{
    swap_a_transcript(state);
    assert_has(shell_run(state, 0, GENERATE " --explain"), "suspect*heard \"*be fine");
    assert_has(shell_read(state, "out.lipsync"), "text\t\t\"Nobody knows");
    assert_has(shell_run(state, 0, GENERATE " --explain"), "heard \"*be fine*3 unchanged");
}

static void the_warning_tells_where_the_take_left_its_transcript(void **state)
{
    assert_has(shell_run(state, 0,
                         "sox $VOICES/on_my_way.ogg $VOICES/medic.ogg a.wav; "
                         "lipsmith generate a.wav -t 'On my way, sir.' -o a.lipsync"),
               "suspect*; heard something that the transcript lacks, from 1.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_suspect_line_is_named_and_reported),
        SCRATCH_TEST(strict_fails_on_every_run_until_the_line_is_mended),
        SCRATCH_TEST(explain_tells_what_was_heard_and_keeps_the_subtitle),
        SCRATCH_TEST(the_warning_tells_where_the_take_left_its_transcript),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
