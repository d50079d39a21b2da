#include "quake/visemes.h"
#include "support/exported.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tool.h"

static const char LIST_INTERVALS[] = "Read from file: \"line.TextGrid\"\n"
                                     "tiers = Get number of tiers\n"
                                     "for tier to tiers\n"
                                     "    name$ = Get tier name: tier\n"
                                     "    appendInfoLine: name$\n"
                                     "    count = Get number of intervals: tier\n"
                                     "    for i to count\n"
                                     "        start = Get start time of interval: tier, i\n"
                                     "        end = Get end time of interval: tier, i\n"
                                     "        label$ = Get label of interval: tier, i\n"
                                     "        appendInfoLine: start, \" \", end, \" \", label$\n"
                                     "    endfor\n"
                                     "endfor\n";

static void expect_praat_reads(void **state, const Timeline *timeline, const char *expected)
{
    g_autofree char *text = export_timeline("textgrid", timeline, (ExportOptions){0});
    scratch_write(state, "line.TextGrid", text, -1);
    const char *script = scratch_write(state, "list.praat", LIST_INTERVALS, -1);
    g_autofree char *home = g_strconcat("HOME=", *state, NULL);
    g_autofree char *read = TOOL_OUTPUT("env", home, "praat_nogui", "--utf8", "--run", script);
    assert_string_equal(read, expected);
}

static void praat_reads_both_tiers_with_no_gaps(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("x10a <a> AH5z <b> b5z IY90z x20a <c> s7z");
    g_free(timeline->words[1].text);
    timeline->words[1].text = g_strdup(AWKWARD_TEXT "\n\xE9");
    expect_praat_reads(state, timeline,
                       "words\n0 0.1 \n0.1 0.15 a\n0.15 1.1 " AWKWARD_TEXT " \uFFFD\n"
                       "1.1 1.3 \n1.3 1.37 c\n"
                       "phones\n0 0.1 \n0.1 0.15 AH\n0.15 0.2 B\n0.2 1.1 IY\n1.1 1.3 \n"
                       "1.3 1.37 S\n");
}

static void praat_reads_a_line_with_no_words(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("x1a");
    expect_praat_reads(state, timeline, "words\n0 0.01 \nphones\n0 0.01 \n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(praat_reads_both_tiers_with_no_gaps),
        SCRATCH_TEST(praat_reads_a_line_with_no_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
