#include "support/found_lines.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tones.h"

#include <sndfile.h>
#include <sys/stat.h>
#include <unistd.h>

static void record(void **state, const char *name)
{
    tones_write(scratch_path(state, name), SF_FORMAT_WAV | SF_FORMAT_PCM_16, 8000);
}

static void recordings_come_in_order_with_their_transcripts(void **state)
{
    record(state, "b.WAV");
    scratch_write(state, "B.TXT", "\uFEFF Bee.\r\n", -1);
    record(state, "act 1/ключ.v2.flac");
    scratch_write(state, "act 1/ключ.v2.txt", "Key.", -1);
    record(state, "cafe\u0301.ogg");
    scratch_write(state, "café.txt", "Coffee.", -1);
    record(state, "no text.wav");
    record(state, "only spaces.wav");
    scratch_write(state, "only spaces.txt", " \r\n", -1);
    record(state, "z\xE8.wav");
    record(state, "z\xE9.wav");
    scratch_write(state, "z\xE9.txt", "Latin.", -1);
    assert_found_lines(state, "", NULL,
                       "act 1/ключ.v2|english|act 1/ключ.v2.flac|Key.\n"
                       "b|english|b.WAV|Bee.\n"
                       "café|english|cafe\u0301.ogg|Coffee.\n"
                       "no text|english|no text.wav|-\n"
                       "only spaces|english|only spaces.wav|-\n"
                       "zxe8|english|z\uFFFD.wav|-\n"
                       "zxe9|english|z\uFFFD.wav|Latin.\n");
}

static void strays_are_passed_over_and_content_decides(void **state)
{
    const char *const copies[] = {"a.wav",     "._a.wav", ".git/b.wav",
                                  "a.wav.bak", "c.wav~",  "d.take"};
    for (size_t i = 0; i < G_N_ELEMENTS(copies); i++)
        record(state, copies[i]);
    scratch_write(state, "Thumbs.db", "not sound", -1);
    scratch_write(state, "notes.txt", "Notes.", -1);
    scratch_write(state, "phone.m4a", "to be converted", -1);
    assert_int_equal(mkfifo(scratch_path(state, "pipe.wav"), 0600), 0);
    assert_int_equal(mkfifo(scratch_path(state, "a.txt"), 0600), 0);
    assert_found_lines(state, "", NULL,
                       "a|english|a.wav|-\nd|english|d.take|-\nphone|english|phone.m4a|-\n");
}

static void links_are_followed_once(void **state)
{
    record(state, "vo/real/a.wav");
    record(state, "elsewhere/b.wav");
    assert_int_equal(symlink("real", scratch_path(state, "vo/alias")), 0);
    assert_int_equal(symlink("..", scratch_path(state, "vo/real/loop")), 0);
    assert_int_equal(symlink("self", scratch_path(state, "vo/self")), 0);
    assert_int_equal(symlink("../elsewhere", scratch_path(state, "vo/more")), 0);
    assert_found_lines(state, "vo", NULL,
                       "more/b|english|vo/more/b.wav|-\nreal/a|english|vo/real/a.wav|-\n");
}

static void the_wav_of_a_pair_is_taken(void **state)
{
    const char *ogg = scratch_path(state, "a.ogg");
    record(state, "a.wav");
    tones_write(ogg, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 22050);
    assert_found_lines(state, "", NULL, "a|english|a.wav|-\n");

    SF_INFO info = {0};
    SNDFILE *wav = sf_open(scratch_path(state, "a.wav"), SFM_RDWR, &info);
    sf_count_t half = info.frames / 2;
    assert_int_equal(sf_command(wav, SFC_FILE_TRUNCATE, &half, sizeof half), 0);
    sf_close(wav);
    assert_int_equal(rename(ogg, scratch_path(state, "a.flac")), 0);
    assert_found_lines(state, "", NULL,
                       "a|english|a.wav|-\n?a.wav lasts 0.50 s but a.flac lasts 1.00 s*\n");
}

static void an_unreadable_transcript_fails_its_line(void **state)
{
    record(state, "a.wav");
    scratch_write(state, "a.txt", "Caf\xE9", -1);
    assert_found_lines(state, "", NULL, "a|english|a.wav|-|!a.wav: a.txt: *--encoding*\n");
    assert_found_lines(state, "", &(InputOptions){.language = "french", .encoding = "cp1252"},
                       "a|french|a.wav|Café\n");
}

static void a_transcript_in_a_word_processors_file_is_not_overlooked(void **state)
{
    record(state, "a.wav");
    scratch_write(state, "a.docx", "PK\3\4", -1);
    assert_found_lines(state, "", NULL, "a|english|a.wav|-|!a.wav: a.docx: *Plain Text*\n");
    scratch_write(state, "a.wav.txt", "From a tool.", -1);
    assert_found_lines(state, "", NULL, "a|english|a.wav|From a tool.\n");
    scratch_write(state, "a.txt.txt", "Notepad hides extensions.", -1);
    assert_found_lines(state, "", NULL, "a|english|a.wav|Notepad hides extensions.\n");
}

static void text_and_name_are_for_one_recording(void **state)
{
    const InputOptions options = {.text = "Cafe\u0301", .name = "vo_1", .language = "english"};
    record(state, "vo/a.wav");
    scratch_write(state, "vo/a.txt", "Beside.", -1);
    assert_found_lines(state, "vo/a.wav", NULL, "a|english|vo/a.wav|Beside.\n");
    assert_found_lines(state, "vo/a.wav", &options, "vo_1|english|vo/a.wav|Café\n");
    assert_found_lines(state, "vo", &options, "!--text and --name*vo is a folder");
}

static void nothing_to_do_is_an_error(void **state)
{
    scratch_write(state, "vo/a.txt", "Alone.", -1);
    assert_found_lines(state, "vo", NULL, "!vo: there is no recording*");
    assert_found_lines(state, "missing", NULL, "!missing: No such file*");
}

static void standard_input_is_read_whole(void **state)
{
    record(state, "a.wav");
    assert_non_null(freopen(scratch_path(state, "a.wav"), "rb", stdin));
    g_autoptr(GPtrArray) lines =
        input_find_lines("-", &(InputOptions){.language = "english"}, NULL, NULL);
    const Line *line = lines->pdata[0];
    assert_string_equal(line->name, "stdin");
    assert_null(line->transcript);
    assert_int_equal(g_bytes_get_size(line->audio_bytes), 44 + 2 * 8000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(recordings_come_in_order_with_their_transcripts),
        SCRATCH_TEST(strays_are_passed_over_and_content_decides),
        SCRATCH_TEST(links_are_followed_once),
        SCRATCH_TEST(the_wav_of_a_pair_is_taken),
        SCRATCH_TEST(an_unreadable_transcript_fails_its_line),
        SCRATCH_TEST(a_transcript_in_a_word_processors_file_is_not_overlooked),
        SCRATCH_TEST(text_and_name_are_for_one_recording),
        SCRATCH_TEST(nothing_to_do_is_an_error),
        SCRATCH_TEST(standard_input_is_read_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
