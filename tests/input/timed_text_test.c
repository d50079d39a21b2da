#include "support/found_lines.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_words(void **state, const char *extension, const char *file, const char *words)
{
    g_autofree char *name = g_strconcat(extension, "/a.", extension, NULL);
    g_autofree char *recording = g_strconcat(extension, "/a.wav", NULL);
    g_autofree char *pattern = g_strconcat("a|english|", recording, "|", words, "\n", NULL);
    scratch_write(state, recording, "", 0);
    scratch_write(state, name, file, -1);
    assert_found_lines(state, recording, NULL, pattern);
}

static void subrip_gives_only_its_words(void **state)
{
    assert_words(state, "SRT",
                 "\uFEFF1\r\n00:00:00,000 --> 00:00:02,009 X1:40\r\n{\\an8}<i>Gate</i> <font "
                 "color=\"red\">7</font>\r\n"
                 "\r\n2\r\n0:0:2.1-->0:0:4\r\n- <laughs> "
                 "{happy}\r\n42\r\n\r\nmore\r\n3\r\n00:00:05,000 --> 00:00:06,000\r\n-5\r\n",
                 "Gate 7\n<laughs> {happy}\n42\nmore\n-5");
}

static void webvtt_gives_only_its_words(void **state)
{
    assert_words(state, "vtt",
                 "WEBVTT - take 1\nKind: captions\n\nSTYLE\n::cue { color: red "
                 "}\n\nintro\n00:00.000 --> 00:02.000 align:start\n"
                 "<v Kane>Salt &amp; <00:01.000><c.loud>pepper</c>\n\nNOTE "
                 "check\nthis\n\n00:02.000 --> 00:03.000\nNOTE the gate\n",
                 "Salt & pepper\nNOTE the gate");
    assert_words(state, "vtt", "WEBVTT\n", "-");
}

static void labels_give_only_their_words(void **state)
{
    assert_words(state, "lab", "OPEN FIRE\n", "OPEN FIRE");
    assert_words(state, "lab", "3 2 1 go\n", "3 2 1 go");
    assert_words(state, "lab", "0 1200000 sil\n1200000 4000000 open\n4000000 9000000 fire\n",
                 "open fire");
    assert_words(state, "lab", "0 9000000 open fire", "open fire");
    assert_words(state, "lab", "0,5\t1,25\t7 men\n\\\t100\t900\n2\t2\t\n", "7 men");
    assert_words(state, "lab", "separator ;\n#\n0.2 121 pau\n0.6 121 open\n", "open");
}

static void times_in_a_text_file_are_no_words(void **state)
{
    static const char *const files[] = {
        "0.000000\t0.400000\tOpen\n0.400000\t1.000000\tfire\n",
        "1\n00:00:00,000 --> 00:00:01,000\nOpen fire\n",
        "00;00;00;05 - 00;00;01;12\nOpen fire\n",
        "0:00:00.200,0:00:01.500\nOpen fire\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        assert_words(state, "txt", files[i], "Open fire");
    assert_words(state, "txt", "10:30 - 11:45\nAt ease", "10:30 - 11:45\nAt ease");
    assert_words(state, "txt", "3\t2\t1 go", "3\t2\t1 go");
}

static void a_transcript_is_not_taken_for_the_input(void **state)
{
    assert_words(state, "srt", "00:00:00,000 --> 00:00:01,000\nDon&#8217;t", "Don’t");
    assert_found_lines(state, "srt/a.srt", NULL, "!srt/a.srt is a transcript; name its recording*");
    assert_words(state, "txt", "Go", "Go");
    assert_found_lines(state, "txt/a.txt", NULL, "!*name its recording, txt/a.wav. *");
}

static void a_text_file_comes_first(void **state)
{
    scratch_write(state, "srt/a.txt", "Mended", -1);
    assert_words(state, "srt", "1\n00:00:00,000 --> 00:00:02,009\nOld\n", "Mended");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(subrip_gives_only_its_words),
        SCRATCH_TEST(webvtt_gives_only_its_words),
        SCRATCH_TEST(labels_give_only_their_words),
        SCRATCH_TEST(times_in_a_text_file_are_no_words),
        SCRATCH_TEST(a_transcript_is_not_taken_for_the_input),
        SCRATCH_TEST(a_text_file_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
