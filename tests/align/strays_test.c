/* Takes that differ from their transcript. */
#include "support/takes.h"
#include "support/test.h"

#include <string.h>

#define LINE "Bring the bomb up to the main gate"
#define OTHER_LINE "Seven wounded soldiers need your help"
#define CHATTER                                                                               \
    "So then my sister says she would rather live near the ocean, although nobody knows how " \
    "she expects to pay for it, since her husband lost his job at the furniture factory."

enum { CHATTER_WORDS = 32 };

static void assert_words(const Timeline *timeline, const char *expected)
{
    g_autofree char *words = timeline_words(timeline);
    assert_string_equal(words, expected);
}

static bool has_note(const Timeline *timeline, const char *part)
{
    for (guint i = 0; i < timeline->notes->len; i++)
        if (strstr(timeline->notes->pdata[i], part))
            return true;
    return false;
}

static void a_skipped_word_is_left_out_and_its_cue_moves_on(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "rms", LINE, "");
    g_autoptr(Timeline) timeline =
        take_align(take, "Bring the {scared} special bomb up to the main gate");
    assert_words(timeline, LINE);
    assert_true(has_note(timeline, "did not hear \"special\""));
    assert_int_equal(timeline->cues[0].segment, timeline->words[2].first_segment);
    assert_in_range(take_boundaries_met_pct(take, timeline), 85, 100);
}

static void an_added_word_moves_the_mouth_and_stretches_no_other(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "slt", "Bring the special bomb up to the main gate", "");
    g_autoptr(Timeline) timeline = take_align(take, LINE);
    assert_words(timeline, LINE);
    assert_true(has_note(timeline, "that the transcript lacks"));
    const TimedWord *the = &timeline->words[1];
    const uint32_t start_cs = timeline->segments[the->first_segment + the->segment_count].start_cs;
    const uint32_t end_cs = timeline->segments[the[1].first_segment].start_cs;
    assert_in_range(end_cs - start_cs, 25, 70);
    assert_in_range(timeline_moving_pct(timeline, start_cs, end_cs), 80, 100);
}

static void words_keep_their_place_amid_any_length_of_other_speech(void **state)
{
    g_autoptr(Take) take = take_new();
    uint32_t starts_cs[2];
    uint32_t ends_cs[2];
    for (size_t i = 0; i < 2; i++) {
        for (int repeat = 0; repeat < 3; repeat++)
            take_say(take, "rms", CHATTER, "");
        starts_cs[i] = take_length_cs(take);
        take_say(take, "rms", i ? OTHER_LINE : LINE, "");
        ends_cs[i] = take_length_cs(take);
    }
    g_autoptr(Timeline) timeline = take_align(take, LINE ". " OTHER_LINE);
    assert_words(timeline, LINE " " OTHER_LINE);
    for (size_t i = 0; i < timeline->word_count; i++)
        assert_in_range(timeline->segments[timeline->words[i].first_segment].start_cs,
                        starts_cs[i >= 8], ends_cs[i >= 8]);
    assert_in_range(timeline_moving_pct(timeline, 0, starts_cs[0]), 75, 100);
}

static void a_cut_passage_is_passed_over(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "awb", LINE ". " OTHER_LINE ". " LINE, "");
    g_autoptr(Timeline) timeline =
        take_align(take, LINE ". " CHATTER " " CHATTER " " OTHER_LINE ". " LINE);
    assert_words(timeline, LINE " " OTHER_LINE " " LINE);
}

static void seconds_of_other_speech_or_a_cut_passage_make_a_take_suspect(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, UNFITTED_VOICE, CHATTER, "");
    take_say(take, UNFITTED_VOICE, LINE, "");
    take_say(take, UNFITTED_VOICE, CHATTER, "");
    const char *const transcripts[] = {CHATTER " " LINE ". " CHATTER, CHATTER " " CHATTER,
                                       CHATTER " " LINE ". " OTHER_LINE ". " CHATTER};
    for (size_t i = 0; i < G_N_ELEMENTS(transcripts); i++) {
        g_autoptr(Timeline) timeline = take_align(take, transcripts[i]);
        assert_int_equal(timeline->suspect, i > 0);
        assert_int_equal(timeline->word_count, 2 * CHATTER_WORDS + (i == 1 ? 0 : 8));
    }
}

static void a_take_comes_back_from_a_line_that_was_read_too_soon(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "awb", OTHER_LINE ". " LINE, "");
    const uint32_t start_cs = take_length_cs(take);
    take_say(take, "awb", CHATTER " " OTHER_LINE ". " LINE, "");
    g_autoptr(Timeline) timeline = take_align(take, CHATTER " " OTHER_LINE ". " LINE);
    assert_int_equal(timeline->word_count, CHATTER_WORDS + 6 + 8);
    assert_in_range(timeline->segments[timeline->words[0].first_segment].start_cs, start_cs,
                    start_cs + 40);
}

static void a_passage_of_any_length_may_be_cut(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "rms", LINE ". " CHATTER, "");
    g_autoptr(GString) transcript = g_string_new(LINE ". ");
    for (int i = 0; i < 60; i++)
        g_string_append(transcript, OTHER_LINE ". ");
    g_autoptr(Timeline) timeline = take_align(take, g_string_append(transcript, CHATTER)->str);
    g_autofree char *words = timeline_words(timeline);
    assert_true(g_str_has_prefix(words, LINE));
    assert_true(g_str_has_suffix(words, "since her husband lost his job at the furniture factory"));
}

static void a_wrong_transcript_is_suspect_and_the_mouth_follows_the_audio(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "rms", LINE, "");
    g_autoptr(Timeline) right = take_align(take, LINE);
    assert_false(right->suspect);
    const char *const transcripts[] = {"{pain} " OTHER_LINE, "{pain} " CHATTER};
    for (size_t i = 0; i < G_N_ELEMENTS(transcripts); i++) {
        g_autoptr(Timeline) timeline = take_align(take, transcripts[i]);
        assert_true(timeline->suspect);
        assert_int_equal(timeline->basis, BASIS_PHONEMES);
        assert_int_equal(timeline->cue_count, 1);
        assert_int_equal(has_note(timeline, "too long"), i == 1);
        assert_in_range(take_boundaries_met_pct(take, timeline), 75, 100);
    }
}

static void a_nearly_right_word_has_the_least_confidence(void **state)
{
    g_autoptr(Take) take = take_new();
    take_say(take, "rms", LINE, "");
    g_autoptr(Timeline) timeline = take_align(take, "Bring the bomb up to the main game");
    assert_int_equal(timeline->word_count, 8);
    for (size_t i = 0; i < 7; i++)
        assert_true(timeline->words[i].confidence > timeline->words[7].confidence);
}

static void assert_each_word_is_missed(const char *voice, const char *line)
{
    g_autoptr(Take) take = take_new();
    take_say(take, voice, line, "");
    g_autoptr(Timeline) right = take_align(take, line);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    for (char **word = words; *word; word++) {
        char *left_out = *word;
        *word = (char[]){""};
        g_autofree char *text = g_strjoinv(" ", words);
        *word = left_out;
        g_autoptr(Timeline) wrong = take_align(take, text);
        assert_true(timeline_fits_better(right, wrong));
        assert_false(timeline_fits_better(wrong, right));
    }
}

static void the_right_text_fits_better_than_one_that_lacks_any_word(void **state)
{
    const char *const voices[] = {"rms", "slt", "awb"};
    for (size_t i = 0; i < G_N_ELEMENTS(voices); i++) {
        assert_each_word_is_missed(voices[i], LINE);
        assert_each_word_is_missed(
            voices[i], "Seven wounded soldiers are waiting near the bridge and need your help");
    }
}

static void any_sound_and_any_words_give_a_whole_timeline(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(Take) speech = take_new();
    take_say(speech, "kal16", CHATTER, "");
    const char *const transcripts[] = {"a",  "Aaah {idle}", "(grunts)", "{pain} I I I",
                                       LINE, (CHATTER)};
    for (int round = 0; round < 300; round++) {
        g_autoptr(Take) take = take_new();
        const guint length =
            SAMPLES_PER_CS * (guint)g_rand_int_range(random, 1, round % 2 ? 9 : 90);
        const int start = g_rand_int_range(random, 0, (int)(speech->samples->len - length));
        g_array_append_vals(take->samples, &g_array_index(speech->samples, float, start), length);
        if (round % 7 == 0)
            g_array_index(take->samples, float, length / 2) = round % 2 ? 1e6F : 3e38F;
        timeline_free(take_align(take, transcripts[g_rand_int_range(random, 0, 6)]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skipped_word_is_left_out_and_its_cue_moves_on),
        cmocka_unit_test(an_added_word_moves_the_mouth_and_stretches_no_other),
        cmocka_unit_test(words_keep_their_place_amid_any_length_of_other_speech),
        cmocka_unit_test(a_cut_passage_is_passed_over),
        cmocka_unit_test(seconds_of_other_speech_or_a_cut_passage_make_a_take_suspect),
        cmocka_unit_test(a_take_comes_back_from_a_line_that_was_read_too_soon),
        cmocka_unit_test(a_passage_of_any_length_may_be_cut),
        cmocka_unit_test(a_wrong_transcript_is_suspect_and_the_mouth_follows_the_audio),
        cmocka_unit_test(a_nearly_right_word_has_the_least_confidence),
        cmocka_unit_test(the_right_text_fits_better_than_one_that_lacks_any_word),
        cmocka_unit_test(any_sound_and_any_words_give_a_whole_timeline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
