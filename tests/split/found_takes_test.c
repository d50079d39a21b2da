#include "split/found_takes.h"
#include "support/test.h"

enum { LINE_COUNT = 12, SLOT_COUNT = 40, SLOT_CS = 700, WORD_PHONEMES = 8, USUAL_CS = 90 };

/* A reading that fills one of the recording's slots, which lie seconds apart. */
typedef struct {
    guint slot;
    guint line;
    float gain;
    uint32_t spoken_cs;
} Reading;

static const float CLEAR = 70;
static const float FAINT = 5;

/* For each slot, the letter of the line whose sure take it holds. The readings come by slot. */
static char *sure_takes(const Reading *readings, size_t count)
{
    uint8_t phonemes[WORD_PHONEMES] = {0};
    Pronunciation pronunciation = {phonemes, WORD_PHONEMES};
    TranscribedWord word = {.pronunciations = &pronunciation, .pronunciation_count = 1};
    Transcription transcription = {.words = &word, .word_count = 1};
    g_autoptr(GPtrArray) transcriptions = g_ptr_array_new();
    for (guint i = 0; i < LINE_COUNT; i++)
        g_ptr_array_add(transcriptions, &transcription);

    g_autofree float *levels_db = g_new0(float, (size_t)SLOT_COUNT *SLOT_CS);
    g_autoptr(GArray) bursts = g_array_new(false, false, sizeof(Span));
    for (uint32_t slot = 0; slot < SLOT_COUNT; slot++)
        g_array_append_vals(bursts, &(Span){slot * SLOT_CS + 100, slot * SLOT_CS + 400}, 1);
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(Match));
    for (const Reading *at = readings; at < readings + count; at++)
        g_array_append_vals(
            matches, &(Match){at->line, at->slot, at->slot, at->spoken_cs, at->gain, -100}, 1);
    Speech speech = {(size_t)SLOT_COUNT * SLOT_CS, NULL, levels_db, bursts};
    g_autoptr(GPtrArray) surveys = g_ptr_array_new();
    Survey survey = {&speech, matches, false};
    g_ptr_array_add(surveys, &survey);

    g_autoptr(GArray) takes = found_takes_choose(surveys, transcriptions);
    char *letters = g_strnfill(SLOT_COUNT, ' ');
    for (guint i = 0; i < takes->len; i++) {
        const FoundTake *take = &g_array_index(takes, FoundTake, i);
        if (take->is_sure)
            letters[take->cut.start_cs / SLOT_CS] = (char)('a' + take->wording);
    }
    return g_strchomp(letters);
}

static void assert_takes(const Reading *readings, size_t count, const char *expected)
{
    g_autofree char *letters = sure_takes(readings, count);
    assert_string_equal(letters, expected);
}

static void a_slow_reading_counts_and_one_too_fast_for_its_words_does_not(void **state)
{
    assert_takes((Reading[]){{0, 0, 40, 3 * USUAL_CS}, {1, 1, 40, USUAL_CS / 4}}, 2, "a");
}

static void a_weaker_reading_is_a_retake_only_close_to_the_take(void **state)
{
    const float weaker = 0.55F * CLEAR;
    assert_takes((Reading[]){{0, 0, CLEAR, USUAL_CS}, {1, 0, weaker, USUAL_CS}}, 2, "aa");
    assert_takes((Reading[]){{0, 0, CLEAR, USUAL_CS}, {9, 0, weaker, USUAL_CS}}, 2, "a");
    assert_takes((Reading[]){{0, 0, CLEAR, USUAL_CS}, {9, 0, CLEAR, USUAL_CS}}, 2, "a        a");
}

static void a_faint_reading_is_believed_between_its_neighbours(void **state)
{
    Reading readings[LINE_COUNT];
    for (guint i = 0; i < LINE_COUNT; i++)
        readings[i] = (Reading){i, i, i == 5 ? FAINT : CLEAR, USUAL_CS};
    assert_takes(readings, LINE_COUNT, "abcdefghijkl");

    /* Not where an actor who keeps no order happens to read three lines in a row. */
    static const guint SHUFFLED[LINE_COUNT] = {11, 9, 2, 0, 4, 5, 6, 10, 3, 1, 8, 7};
    for (guint i = 0; i < LINE_COUNT; i++)
        readings[i].line = SHUFFLED[i];
    assert_takes(readings, LINE_COUNT, "ljcae gkdbih");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_reading_counts_and_one_too_fast_for_its_words_does_not),
        cmocka_unit_test(a_weaker_reading_is_a_retake_only_close_to_the_take),
        cmocka_unit_test(a_faint_reading_is_believed_between_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
