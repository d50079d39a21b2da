/* A Viterbi search over all phonemes at once. Its costs are against the best ending's, so that they
 * fit in 16 bits and the compiler can work on many at a time. */
#include "align/phoneme_loop.h"

static const Cost CHANGE_COST = 12;
static const Cost RUSHED_COST = 24; /* of a phoneme that is over in two frames */
static const Cost UNWRITTEN_CHANGE_COST = 30;
static const Cost UNWRITTEN_REST_COST = 200; /* so that one odd note does not end a rest */
static const Cost UNWRITTEN_FRAME_COST = 6;
static const Cost VOCALISATION_CHANGE_COST = 100;
/* For each frame, since the transcript says that there is a voice. */
static const Cost VOCALISATION_REST_COST = 18;

enum { HELD_VOWEL_FRAMES = 70 };

typedef int16_t Lag;
enum { LAG_DEAD = 8000, LAST_STATE = STATE_COUNT - 1 };

/* How the states of a phoneme were reached in a frame, where not by staying. */
enum { BEGUN = 1, MIDDLE_REACHED = 2, END_REACHED = 4, END_RUSHED = 8 };

typedef struct {
    uint8_t ways[PHONEME_COUNT];
    uint8_t ended; /* the phoneme that any other would begin after */
} Choices;

typedef struct {
    Lag entry_costs[PHONEME_COUNT];
    Lag frame_costs[PHONEME_COUNT];
    Lag lags[STATE_COUNT][PHONEME_COUNT];
} Loop;

typedef struct {
    Cost entry;
    Cost frame;
} Price;

static Price price_of(Phoneme phoneme, Repertoire repertoire)
{
    if (repertoire == REPERTOIRE_SPEECH)
        return (Price){CHANGE_COST, 0};
    if (repertoire == REPERTOIRE_UNWRITTEN)
        return phoneme == PH_REST ? (Price){UNWRITTEN_REST_COST, 0}
                                  : (Price){UNWRITTEN_CHANGE_COST, UNWRITTEN_FRAME_COST};
    if (phoneme == PH_REST || phoneme == PH_HH)
        return (Price){VOCALISATION_CHANGE_COST / 2,
                       phoneme == PH_REST ? VOCALISATION_REST_COST : 0};
    if (phoneme_is_vowel(phoneme))
        return (Price){VOCALISATION_CHANGE_COST, 0};
    const bool hums_or_hisses = phoneme == PH_M || phoneme == PH_S || phoneme == PH_SH;
    return hums_or_hisses ? (Price){6 * VOCALISATION_CHANGE_COST, 0} : (Price){LAG_DEAD, UINT8_MAX};
}

static Loop loop_of(Repertoire repertoire)
{
    Loop loop = {0};
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        const Price price = price_of(phoneme, repertoire);
        loop.entry_costs[phoneme] = (Lag)price.entry;
        loop.frame_costs[phoneme] = (Lag)price.frame;
        /* The sound may have begun before the first frame. */
        for (size_t state = 0; phoneme != PH_REST && state < STATE_COUNT; state++)
            loop.lags[state][phoneme] = loop.entry_costs[phoneme];
    }
    return loop;
}

static Phoneme best_ending(const Loop *loop)
{
    Phoneme best = PH_REST;
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++)
        if (loop->lags[LAST_STATE][phoneme] < loop->lags[LAST_STATE][best])
            best = phoneme;
    return best;
}

static void advance(Loop *restrict loop, const Frame *restrict frame, Choices *restrict choices)
{
    choices->ended = (uint8_t)best_ending(loop);
    const Lag ending = loop->lags[LAST_STATE][choices->ended];
    for (size_t i = 0; i < PHONEME_COUNT; i++) {
        const Lag entry = (Lag)(ending + loop->entry_costs[i]);
        const Lag onset = loop->lags[0][i];
        const Lag middle = loop->lags[1][i];
        const Lag end = loop->lags[2][i];
        const Lag rushed = (Lag)(onset + RUSHED_COST);
        choices->ways[i] =
            (uint8_t)((entry < onset ? BEGUN : 0) | (onset < middle ? MIDDLE_REACHED : 0) |
                      (middle < end ? END_REACHED : 0) |
                      (rushed < MIN(middle, end) ? END_RUSHED : 0));
        const Lag best[STATE_COUNT] = {MIN(entry, onset), MIN(onset, middle),
                                       MIN(rushed, MIN(middle, end))};
        for (size_t state = 0; state < STATE_COUNT; state++)
            loop->lags[state][i] = (Lag)MIN(
                best[state] - ending + frame->costs[state][i] + loop->frame_costs[i], LAG_DEAD);
    }
}

static void trace_back(GArray *path, const Choices *choices, Step step)
{
    const uint32_t first_frame = step.start_frame;
    size_t state = LAST_STATE;
    for (uint32_t frame = step.end_frame - 1; frame > first_frame; frame--) {
        const uint8_t ways = choices[frame - first_frame].ways[step.phoneme];
        if (state == LAST_STATE) {
            state = ways & END_RUSHED ? 0 : state - ((ways & END_REACHED) != 0);
        } else if (state > 0) {
            state -= (ways & MIDDLE_REACHED) != 0;
        } else if (ways & BEGUN) {
            step.start_frame = frame;
            g_array_append_val(path, step);
            step.end_frame = frame;
            step.phoneme = choices[frame - first_frame].ended;
            state = LAST_STATE;
        }
    }
    step.start_frame = first_frame;
    g_array_append_val(path, step);
}

/* Vowels in a row that outlast any syllable are one held sound, which gets the longest of them. */
static void hold_vowels(const GArray *path, size_t first)
{
    for (size_t end = first; first < path->len; first = ++end) {
        const Step *longest = path_step(path, first);
        uint32_t frame_count = 0;
        for (; end < path->len && phoneme_is_vowel(path_step(path, end)->phoneme); end++) {
            frame_count += step_frames(path_step(path, end));
            if (step_frames(path_step(path, end)) > step_frames(longest))
                longest = path_step(path, end);
        }
        for (size_t i = first; frame_count >= HELD_VOWEL_FRAMES && i < end; i++)
            path_step(path, i)->phoneme = longest->phoneme;
    }
}

void phoneme_loop_append(GArray *path, const Frame *frames, Step stray, Repertoire repertoire)
{
    g_autofree Choices *choices = g_new(Choices, step_frames(&stray));
    Loop loop = loop_of(repertoire);
    for (size_t i = 0; i < step_frames(&stray); i++)
        advance(&loop, &frames[stray.start_frame + i], &choices[i]);
    const size_t first = path->len;
    stray.phoneme = best_ending(&loop);
    trace_back(path, choices, stray);
    path_reverse_from(path, first);
    hold_vowels(path, first);
}
