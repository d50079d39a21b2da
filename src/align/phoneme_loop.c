/* A Viterbi search over all phonemes at once. Its costs are against the best one's, so that they
 * fit in 16 bits and the compiler can work on many at a time. */
#include "align/phoneme_loop.h"

static const Cost CHANGE_COST = 8;
static const Cost SUCCESSION_WEIGHT = 12;
static const Cost VOCALISATION_CHANGE_COST = 100;
static const Cost LOOP_HASTE_COST = 24;
/* A cry sounds like no one vowel, and is known to be there. */
static const Cost CRY_MOST_COST = 16;

typedef int16_t Lag;
enum { LAG_DEAD = 8000 };

/* For each phoneme and frame: in the low bits the phoneme that it would begin after, and then how
 * each state was reached. */
typedef uint16_t Choices;
enum {
    PHONEME_MASK = 63,
    BEGUN = 1 << 6,
    MIDDLE_REACHED = 1 << 7,
    END_REACHED = 1 << 8,
    END_RUSHED = 1 << 9,
};

typedef struct {
    Lag changes[PHONEME_COUNT][PHONEME_COUNT];
    Lag lags[STATE_COUNT][PHONEME_COUNT];
} Loop;

static Cost vocalisation_cost(Phoneme phoneme)
{
    if (phoneme == PH_REST || phoneme == PH_HH)
        return VOCALISATION_CHANGE_COST / 2;
    if (phoneme_is_vowel(phoneme))
        return VOCALISATION_CHANGE_COST;
    const bool hums_or_hisses = phoneme == PH_M || phoneme == PH_S || phoneme == PH_SH;
    return hums_or_hisses ? 6 * VOCALISATION_CHANGE_COST : LAG_DEAD;
}

static void start(Loop *loop, const Network *network, Repertoire repertoire)
{
    const Successions *successions = network_successions(network, repertoire == REPERTOIRE_FOREIGN);
    for (Phoneme next = PH_REST; next < PHONEME_COUNT; next++) {
        const Cost cry = repertoire == REPERTOIRE_VOCALISATION ? vocalisation_cost(next) : 0;
        for (Phoneme last = PH_REST; last < PHONEME_COUNT; last++)
            loop->changes[last][next] =
                (Lag)(cry ? cry
                          : CHANGE_COST + SUCCESSION_WEIGHT * successions->after[last][next] / 8);
        /* The sound may have begun before the first frame. */
        for (size_t state = 0; state < STATE_COUNT; state++)
            loop->lags[state][next] = next == PH_REST ? 0 : loop->changes[PH_REST][next];
    }
}

static void find_entries(const Loop *loop, Lag *restrict entries, Choices *restrict choices)
{
    const Lag *endings = loop->lags[STATE_COUNT - 1];
    for (size_t next = 0; next < PHONEME_COUNT; next++) {
        entries[next] = LAG_DEAD;
        choices[next] = PH_REST;
    }
    for (Choices last = 0; last < PHONEME_COUNT; last++) {
        for (size_t next = 0; next < PHONEME_COUNT; next++) {
            const Lag lag = (Lag)(endings[last] + loop->changes[last][next]);
            choices[next] = lag < entries[next] ? last : choices[next];
            entries[next] = MIN(lag, entries[next]);
        }
    }
}

static void advance(Loop *restrict loop, const Frame *restrict frame, Choices *restrict choices)
{
    Lag entries[PHONEME_COUNT];
    find_entries(loop, entries, choices);
    for (size_t i = 0; i < PHONEME_COUNT; i++) {
        const Lag onset = loop->lags[0][i];
        const Lag middle = loop->lags[1][i];
        const Lag end = loop->lags[2][i];
        const Lag rushed = (Lag)(onset + LOOP_HASTE_COST);
        choices[i] |=
            (Choices)((entries[i] < onset ? BEGUN : 0) | (onset < middle ? MIDDLE_REACHED : 0) |
                      (middle < end ? END_REACHED : 0) |
                      (rushed < MIN(middle, end) ? END_RUSHED : 0));
        loop->lags[0][i] = (Lag)(MIN(entries[i], onset) + frame->costs[0][i]);
        loop->lags[1][i] = (Lag)(MIN(onset, middle) + frame->costs[1][i]);
        loop->lags[2][i] = (Lag)(MIN(rushed, MIN(middle, end)) + frame->costs[2][i]);
    }
    Lag least = LAG_DEAD;
    for (size_t state = 0; state < STATE_COUNT; state++)
        for (size_t i = 0; i < PHONEME_COUNT; i++)
            least = MIN(least, loop->lags[state][i]);
    for (size_t state = 0; state < STATE_COUNT; state++)
        for (size_t i = 0; i < PHONEME_COUNT; i++)
            loop->lags[state][i] = (Lag)MIN(loop->lags[state][i] - least, LAG_DEAD);
}

static void trace_back(GArray *path, const Loop *loop, const Choices *choices, Step step)
{
    size_t state = STATE_COUNT - 1;
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++)
        if (loop->lags[state][phoneme] < loop->lags[state][step.phoneme])
            step.phoneme = phoneme;
    const uint32_t first_frame = step.start_frame;
    for (uint32_t frame = step.end_frame - 1; frame > first_frame; frame--) {
        const Choices choice =
            choices[(size_t)(frame - first_frame) * PHONEME_COUNT + step.phoneme];
        if (state == 2) {
            state = choice & END_RUSHED ? 0 : state - ((choice & END_REACHED) != 0);
        } else if (state == 1) {
            state -= (choice & MIDDLE_REACHED) != 0;
        } else if (choice & BEGUN) {
            step.start_frame = frame;
            g_array_append_val(path, step);
            step.end_frame = frame;
            step.phoneme = choice & PHONEME_MASK;
            state = STATE_COUNT - 1;
        }
    }
    step.start_frame = first_frame;
    g_array_append_val(path, step);
}

/* The lips and tongue may seem to do anything in a cry, but the mouth is open whenever they do. */
static Frame as_cry(const Frame *heard)
{
    Frame frame = *heard;
    const Cost rest = frame_cost(heard, PH_REST);
    for (size_t state = 0; rest > 0 && state < STATE_COUNT; state++)
        frame.costs[state][PH_AH] = (uint8_t)MIN(frame.costs[state][PH_AH], CRY_MOST_COST);
    return frame;
}

void phoneme_loop_append(GArray *path, const Evidence *evidence, const Step *stray,
                         Repertoire repertoire)
{
    g_autofree Choices *choices = g_new(Choices, (size_t)step_frames(stray) * PHONEME_COUNT);
    Loop loop;
    start(&loop, evidence->network, repertoire);
    for (size_t i = 0; i < step_frames(stray); i++) {
        const Frame *heard = &evidence->frames[stray->start_frame + i];
        const Frame frame = repertoire == REPERTOIRE_VOCALISATION ? as_cry(heard) : *heard;
        advance(&loop, &frame, choices + i * PHONEME_COUNT);
    }
    const size_t first = path->len;
    trace_back(path, &loop, choices, *stray);
    path_reverse_from(path, first);
}
