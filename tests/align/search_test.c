/* The search on costs that are made up, so that no network decides the outcome. */
#include "align/search.h"
#include "support/takes.h"
#include "support/test.h"

#include <string.h>

enum { WRONG_COST = 70, PHONEME_FRAMES = 8 };

/* `fit` is the phoneme's cost; the best is then ZH, which no transcript here has. */
static void add_frames(GArray *frames, Phoneme phoneme, uint8_t fit, size_t count)
{
    Frame frame;
    memset(&frame, WRONG_COST, sizeof frame);
    for (size_t state = 0; state < STATE_COUNT; state++) {
        frame.costs[state][PH_ZH] = fit ? 0 : WRONG_COST;
        frame.costs[state][phoneme] = fit;
    }
    for (size_t i = 0; i < count; i++)
        g_array_append_val(frames, frame);
}

static Transcription *transcription_of(const char *text)
{
    return engine_read(test_engine(), text, "english", NULL);
}

static void say(GArray *frames, const char *text, uint8_t fit)
{
    g_autoptr(Transcription) transcription = transcription_of(text);
    for (const TranscribedWord *word = transcription->words;
         word < transcription->words + transcription->word_count; word++)
        for (size_t i = 0; i < word->pronunciations[0].length; i++)
            add_frames(frames, word->pronunciations[0].phonemes[i], fit, PHONEME_FRAMES);
}

/* The frame at which the word begins, or -1. */
static int start_of_word(const GArray *frames, const char *text, size_t word)
{
    g_autoptr(Transcription) transcription = transcription_of(text);
    g_auto(Graph) graph = {0};
    assert_true(graph_build(&graph, transcription, LICENCE_TO_STRAY, NULL));
    g_autoptr(GArray) path =
        search_graph(&graph, &g_array_index(frames, Frame, 0), frames->len, NULL);
    for (size_t i = 0; i < path->len; i++)
        if (path_step(path, i)->kind == STEP_WORD && path_step(path, i)->word == word)
            return (int)path_step(path, i)->start_frame;
    return -1;
}

static void a_word_that_fits_tolerably_beats_a_guess(void **state)
{
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    say(frames, "bring help", 30);
    assert_int_equal(start_of_word(frames, "bring help", 1), 4 * PHONEME_FRAMES);
}

static void a_held_word_does_not_swallow_words_that_fit_less_than_well(void **state)
{
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    add_frames(frames, PH_AA, 0, 50);
    say(frames, "bring seven wounded men back behind that big machine", 18);
    const char *text = "Aaaah! bring seven wounded men back behind that big machine";
    assert_int_equal(start_of_word(frames, text, 1), 50);
}

static void a_direction_takes_in_a_laugh_that_sounds_like_the_first_word(void **state)
{
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    add_frames(frames, PH_HH, 0, 10);
    add_frames(frames, PH_AW, 0, 30);
    add_frames(frames, PH_REST, 0, 20);
    say(frames, "how", 5);
    say(frames, "strange", 0);
    assert_int_equal(start_of_word(frames, "[laughs] how strange", 0), 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_that_fits_tolerably_beats_a_guess),
        cmocka_unit_test(a_held_word_does_not_swallow_words_that_fit_less_than_well),
        cmocka_unit_test(a_direction_takes_in_a_laugh_that_sounds_like_the_first_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
