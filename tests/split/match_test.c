#include "split/match.h"
#include "support/test.h"

#include <string.h>

enum { STATE_CS = 3, FITS = 5, MISFITS = -20, LINE_PHONEMES = 12 };

typedef enum { FORWARDS, BACKWARDS } Direction;

/* The line's phonemes are numbered from 1. The recording has the first `read_count` of them. */
static Match match_reading(size_t read_count, Direction states)
{
    const uint32_t frame_count = (uint32_t)read_count * STATE_COUNT * STATE_CS;
    g_autofree Gains *gains = g_new(Gains, frame_count);
    memset(gains, MISFITS, frame_count * sizeof *gains);
    for (size_t frame = 0; frame < frame_count; frame++) {
        const size_t place = frame / STATE_CS % STATE_COUNT;
        gains[frame][states == FORWARDS ? place : STATE_COUNT - 1 - place]
             [1 + frame / STATE_CS / STATE_COUNT] = FITS;
    }
    g_autoptr(GArray) bursts = g_array_new(false, false, sizeof(Span));
    g_array_append_vals(bursts, &(Span){0, frame_count}, 1);
    uint8_t phonemes[LINE_PHONEMES];
    for (size_t i = 0; i < LINE_PHONEMES; i++)
        phonemes[i] = (uint8_t)(1 + i);
    Pronunciation pronunciation = {phonemes, LINE_PHONEMES};
    TranscribedWord word = {.pronunciations = &pronunciation, .pronunciation_count = 1};
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(Match));
    match_wording(&(Speech){frame_count, gains, NULL, bursts},
                  &(Transcription){.words = &word, .word_count = 1}, 0, 0, matches);
    return matches->len > 0 ? g_array_index(matches, Match, 0) : (Match){0};
}

static void each_phoneme_must_begin_and_end_in_order(void **state)
{
    const Match whole = match_reading(LINE_PHONEMES, FORWARDS);
    assert_true(whole.gain == (float)whole.spoken_cs * FITS / GAIN_STEPS);
    assert_true(match_reading(LINE_PHONEMES, BACKWARDS).gain <= 0);
}

static void a_swallowed_last_sound_makes_no_false_start(void **state)
{
    const Match swallowed = match_reading(LINE_PHONEMES - 1, FORWARDS);
    assert_true(swallowed.gain > swallowed.broken_gain);
    const Match half = match_reading(LINE_PHONEMES / 2, FORWARDS);
    assert_true(half.broken_gain > 0 && half.gain < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_phoneme_must_begin_and_end_in_order),
        cmocka_unit_test(a_swallowed_last_sound_makes_no_false_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
