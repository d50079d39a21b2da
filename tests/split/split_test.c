#include "support/shell.h"
#include "support/test.h"

/* `record FILE TEXT...` gives each text four seconds, so that reading n starts at 4n + 0.5 s.
 * `slots` shows each row of takes.tsv as "id=audio@n take/takes;", given that its cut holds the
 * start of a reading and no other. */
#define TOOLS                                                                                     \
    "record() { out=$1; shift; n=10; for text; do n=$((n+1)); "                                   \
    "flite -voice slt -t \"$text\" t.wav; sox t.wav $n.part.wav pad 0.3 4 trim 0 4; done; "       \
    "sox ./*.part.wav \"$out\"; rm t.wav ./*.part.wav; }; "                                       \
    "slots() { awk -F '\\t' 'NR == 1 { for (i = 1; i <= NF; i++) c[$i] = i; next } "              \
    "{ n = int($c[\"start\"] / 4); late = $c[\"start\"] > 4 * n + 0.55 || $c[\"end\"] > 4 * n + " \
    "3.5; "                                                                                       \
    "printf \"%s=%s@%s %s/%s;\", $1, $c[\"audio\"], late ? \"?\" : n, $c[\"take\"], "             \
    "$c[\"takes\"] }' takes.tsv; }; "
#define SPLIT "lipsmith split day.wav --script s.csv -o takes.tsv"

static void record_day(void **state)
{
    shell_run(state, 0,
              TOOLS "record day.wav 'Scene four, take one.' 'Guard the north bridge.' "
                    "'We lost contact with the medical team.' 'Okay, once more please.' "
                    "'We lost contact with the medical team.' 'We lost contact' "
                    "'Guard the south bridge.'; "
                    "printf 'ID,Line\\nlost,KANE: We lost contact with the medical team.\\n"
                    "south,Guard the south bridge.\\nnorth,Guard the north bridge.\\n' > s.csv");
}

static void each_line_gets_its_last_complete_take(void **state)
{
    record_day(state);
    assert_has(shell_run(state, 0, TOOLS SPLIT " && slots"),
               "lost=day.wav@4 2/2;south=day.wav@6 1/1;north=day.wav@1 1/1;");
    assert_has(shell_run(state, 0, "lipsmith generate takes.tsv --strict"),
               "lipSync lost*text*\"We lost contact*<team>*lipSync south*<Guard>*<bridge>");
    shell_run(state, 0, "cp takes.tsv old && " SPLIT " -j 3 && cmp old takes.tsv");
}

static void a_line_that_was_not_read_is_named_and_left_empty(void **state)
{
    record_day(state);
    const char *said =
        shell_run(state, 1, "echo 'key,Find the yellow keycard.\ncry,(screams)' >> s.csv; " SPLIT);
    assert_has(said, "s.csv:5*key*no complete reading*s.csv:6*cry*no words");
    assert_has(shell_run(state, 0, TOOLS "slots"), "key=@0 /0;cry=@0 /0;");
    assert_has(shell_run(state, 1, "lipsmith generate takes.tsv"), "split found no take");

    /* A later recording adds its takes, and leaves the others. */
    assert_has(shell_run(state, 0,
                         TOOLS "record b.wav 'Good.' 'Find the yellow keycard.'; "
                               "lipsmith split b.wav --script s.csv -o takes.tsv; slots"),
               "lost=day.wav@4 2/2;*key=b.wav@1 1/1;");
}

static void a_take_is_chosen_in_either_sheet(void **state)
{
    record_day(state);
    assert_has(shell_run(state, 0,
                         TOOLS SPLIT "; sed -i 's/\t2\t2\t/\t1\t2\t/' takes.tsv; " SPLIT "; " SPLIT
                                     "; slots"),
               "lost=day.wav@2 1/2;");
    assert_has(shell_run(state, 0,
                         TOOLS
                         "rm takes.tsv; sed -i '1s/$/,Take/; 2s/$/,1/; 3s/$/,2/' s.csv; " SPLIT "; "
                         "awk -F '\t' 'NR == 2 { print int($5 / 4) }' takes.tsv"),
               "2\n*south*take 2 was not found");
}

static void no_change_to_the_sheet_is_lost(void **state)
{
    record_day(state);
    shell_run(state, 0,
              SPLIT "; awk -F '\t' -v OFS='\t' 'NR == 1 { $9 = \"note\" } NR == 2 { $4 = "
                    "\"0:16,2\"; $9 = \"mine\" } "
                    "NR == 3 { $2 = \"Guard the South Bridge!\" } 1; END { print \"own\", "
                    "\"Okay\", \"day.wav\", 12, 14 }' "
                    "takes.tsv > edited; mv edited takes.tsv; " SPLIT "; " SPLIT);
    assert_has(shell_read(state, "takes.tsv"),
               "\t0:16,2\t*\tmine\nsouth\tGuard the South Bridge!\t*\nown\tOkay\tday.wav\t12\t14");

    /* Where both have changed, the script wins and the sheet is saved. */
    assert_has(shell_run(state, 0, "sed -i 's/south bridge./south bridge?/' s.csv; " SPLIT),
               "south*takes.tsv.1.bak");
    assert_has(shell_read(state, "takes.tsv"), "\t0:16,2\t*south bridge?");
    assert_has(shell_read(state, "takes.tsv.1.bak"), "South Bridge!");
    assert_lacks(shell_run(state, 0, SPLIT " --force; cat takes.tsv"), "0:16,2");
}

static void no_other_file_is_replaced(void **state)
{
    record_day(state);
    shell_run(state, 0, "cp s.csv other.csv");
    assert_has(shell_run(state, 2, "lipsmith split day.wav --script s.csv -o other.csv"),
               "other.csv*not*split");
    shell_run(state, 2, "lipsmith split day.wav --script s.csv -o s.csv --force");
    shell_run(state, 0, "cmp s.csv other.csv");
    assert_has(shell_run(state, 2, "lipsmith split day.wav --script s.csv -o t.xlsx"), ".csv");
    assert_has(shell_run(state, 2, "lipsmith split day.wav"), "--script");
    assert_has(shell_run(state, 2, "lipsmith split day.wav no.wav --script s.csv"), "no.wav");
}

static void a_plain_list_names_its_lines_by_their_words(void **state)
{
    record_day(state);
    assert_has(
        shell_run(state, 0,
                  "mkdir in; mv day.wav in; echo 'Guard the south bridge' > gate.txt; "
                  "lipsmith split in --script gate.txt -o out/t.csv && cat out/t.csv"),
        "text,name,audio,*\nGuard the south bridge,gate_guard_the_south_bridge,../in/day.wav,24.");
}

static void each_language_adds_its_rows(void **state)
{
    record_day(state);
    const char *output =
        shell_run(state, 0,
                  "printf 'Key,English,French\\nsouth,Guard the south bridge.,Gardez le pont du "
                  "sud jusque demain.\\n' > s.csv; "
                  "espeak-ng -v fr -s 140 -w fr.wav 'Gardez le pont du sud jusque demain.'; "
                  "lipsmith split fr.wav -l fr --script s.csv -o takes.tsv && " SPLIT
                  " && lipsmith generate takes.tsv");
    assert_has(output, "lipSync south*visemes\t\"english\"*<bridge>");
    assert_has(output, "visemes\t\"french\"*<demain>");
}

static void a_take_may_lie_across_two_decoded_parts(void **state)
{
    record_day(state);
    assert_has(shell_run(state, 0,
                         "sox day.wav long.wav pad 574.8 0; "
                         "lipsmith split long.wav --script s.csv -o takes.tsv && cat takes.tsv"),
               "lost\t*\t591.*\t2\t2\t*south\t*\t599.*\t600.*\t1\t1\t");
}

static void a_retake_changes_only_its_line(void **state)
{
    record_day(state);
    shell_run(state, 0, SPLIT " && lipsmith generate takes.tsv -o g.lipsync");
    assert_has(
        shell_run(state, 0,
                  TOOLS
                  "record b.wav 'Guard the north bridge.'; sox -D day.wav -v 0.8 b.wav c.wav; "
                  "mv c.wav day.wav; " SPLIT " -q && lipsmith generate takes.tsv -o g.lipsync"),
        "1 generated, 2 unchanged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_line_gets_its_last_complete_take),
        SCRATCH_TEST(a_line_that_was_not_read_is_named_and_left_empty),
        SCRATCH_TEST(a_take_is_chosen_in_either_sheet),
        SCRATCH_TEST(no_change_to_the_sheet_is_lost),
        SCRATCH_TEST(no_other_file_is_replaced),
        SCRATCH_TEST(a_plain_list_names_its_lines_by_their_words),
        SCRATCH_TEST(each_language_adds_its_rows),
        SCRATCH_TEST(a_take_may_lie_across_two_decoded_parts),
        SCRATCH_TEST(a_retake_changes_only_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
