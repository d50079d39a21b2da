/* A suspect line that a person has accepted is suspect in no command and no format. */
#include "support/shell.h"
#include "support/test.h"

#define ACCEPT "sed -i 's/suspect=yes/& accepted=yes/' m/lipsync/*"
#define WITHDRAW "sed -i 's/ accepted=yes//' m/lipsync/*"

static const char *const WAYS[] = {
    "generate m",
    "generate m --force",
    "generate m -o -",
    "generate m -o other.lipsync",
    "generate m -f json",
    "generate m -f json -o a.json",
    "generate m -f moho -o a.dat",
    "generate s.csv --mod m",
    "generate s.csv -f json --lipsync m/lipsync/s.lipsync -o b.json",
    "generate s.csv -f moho --lipsync m/lipsync/s.lipsync -o b.dat",
    "preview m -o a.html",
    "preview m --lipsync third.lipsync -o a.html",
    "preview s.csv --lipsync m/lipsync/s.lipsync -o a.html",
};

static void start(void **state)
{
    scratch_write(state, "s.csv",
                  "name,audio,text\na,a.ogg,Nobody knows which captain chose this miserable job.\n",
                  -1);
    shell_run(state, 0,
              "cp $VOICES/medic.ogg a.ogg; touch third.lipsync; lipsmith generate s.csv --mod m");
}

static void try_each_way(void **state, bool is_suspect)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        g_autofree char *command = g_strconcat("lipsmith ", WAYS[i], " --strict", NULL);
        const char *said = shell_run(state, is_suspect, command);
        check_has(said, "; 1 suspect", is_suspect, __FILE__, __LINE__);
        check_has(said, "\"suspect\": true", is_suspect && g_str_has_suffix(WAYS[i], "-f json"),
                  __FILE__, __LINE__);
    }
    check_has(shell_read(state, "a.json"), "\"suspect\": true", is_suspect, __FILE__, __LINE__);
    check_has(shell_read(state, "b.json"), "\"suspect\": true", is_suspect, __FILE__, __LINE__);
}

static void it_holds_for_outputs_that_were_made_before(void **state)
{
    start(state);
    try_each_way(state, true);
    shell_run(state, 0, ACCEPT);
    try_each_way(state, false);
}

static void and_for_new_ones_until_it_is_withdrawn(void **state)
{
    start(state);
    shell_run(state, 0, ACCEPT);
    try_each_way(state, false);
    shell_run(state, 0, WITHDRAW "; rm other.lipsync");
    try_each_way(state, true);
}

static void it_ends_with_a_change_of_words(void **state)
{
    start(state);
    shell_run(state, 1,
              ACCEPT "; sed -i 's/captain/major/' m/strings/* m/lipsync/*; "
                     "lipsmith generate m -o - --strict");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_holds_for_outputs_that_were_made_before),
        SCRATCH_TEST(and_for_new_ones_until_it_is_withdrawn),
        SCRATCH_TEST(it_ends_with_a_change_of_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
