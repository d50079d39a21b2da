#include "split/speech.h"

#include "split/levels.h"

#include <math.h>

enum { PEAK_REACH_CS = 100, HABIT_REACH_CS = 50, SHORTEST_PAUSE_CS = 10 };

/* From this far below the speech around it, a frame turns into a pause whatever it sounds like. */
static const float QUIET_DB = 42;
static const float QUIET_RANGE_DB = 10;

/* The network is surer of a frame than it should be, since its neighbours say much the same. */
static const float TEMPERING = 0.5F;
static const float STATE_TEMPERING = 0.7F; /* between the states of one phoneme */
static const float LEAST_PROBABILITY = 0.0003F;

/* Added to each phoneme's count of frames nearby, so that a rare one is not believed too much. */
static const float HABIT_BASE_CS = 1.5F;

/* For each change of phoneme in the path that stands for talk. */
static const float CHANGE_COST = 3;

static const float SPOKEN_PROBABILITY = 0.5F;
static const float SHORTEST_BURST_CS = 4;

/* Finds each phoneme's probability, and returns that of speech. */
static float temper(const Frame *frame, float below_peak_db, float *row)
{
    const float quiet = CLAMP((below_peak_db - QUIET_DB) / QUIET_RANGE_DB, 0, 1);
    float sum = 0;
    for (Phoneme p = PH_REST; p < PHONEME_COUNT; p++) {
        row[p] = expf(-TEMPERING * (float)frame_cost(frame, p) / COST_PER_NAT);
        sum += row[p];
    }
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        row[p] *= (1 - quiet) / sum;
    row[PH_REST] += quiet;
    return 1 - row[PH_REST];
}

/* A voice or a room makes the network hear some phonemes everywhere, so each counts for less the
 * more of it there is nearby. `counts` are those amounts, in frames. Leaves logarithms. */
static void discount_habits(float *row, const float *probabilities, const double *counts)
{
    float habits[PHONEME_COUNT] = {0};
    float mean = 0;
    float total = 0;
    for (size_t p = PH_REST + 1; p < PHONEME_COUNT; p++) {
        habits[p] = logf((float)counts[p] + HABIT_BASE_CS);
        mean += habits[p] * (probabilities[p] + LEAST_PROBABILITY);
        total += probabilities[p] + LEAST_PROBABILITY;
    }
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        row[p] = logf(probabilities[p] + LEAST_PROBABILITY) +
                 (p == PH_REST ? 0 : mean / total - habits[p]);
}

typedef float Scores[STATE_COUNT][PHONEME_COUNT];

static void spread_over_states(const Frame *frame, const float *row, Scores scores)
{
    for (Phoneme p = PH_REST; p < PHONEME_COUNT; p++) {
        const Cost least = frame_cost(frame, p);
        for (size_t state = 0; state < STATE_COUNT; state++)
            scores[state][p] = row[p] - (p == PH_REST ? 0 : STATE_TEMPERING / COST_PER_NAT) *
                                            (float)(frame->costs[state][p] - least);
    }
}

/* `paths` holds the scores of the free paths that end in each state, the best at 0. Returns how
 * much the best has grown. */
static float advance_talk(Scores paths, Scores scores)
{
    float ending = -INFINITY;
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        ending = MAX(ending, paths[STATE_COUNT - 1][p]);
    float best = -INFINITY;
    for (size_t state = STATE_COUNT; state-- > 0;)
        for (size_t p = 0; p < PHONEME_COUNT; p++) {
            const float entering = state > 0 ? paths[state - 1][p] : ending - CHANGE_COST;
            paths[state][p] = MAX(paths[state][p], entering) + scores[state][p];
            best = MAX(best, paths[state][p]);
        }
    for (size_t state = 0; state < STATE_COUNT; state++)
        for (size_t p = 0; p < PHONEME_COUNT; p++)
            paths[state][p] -= best;
    return best;
}

static void weigh_against_talk(const Frame *frame, const float *row, Scores paths, float tolerance,
                               Gains gains)
{
    Scores scores;
    spread_over_states(frame, row, scores);
    const float best = advance_talk(paths, scores);
    float mean = 0;
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        mean += row[p] / PHONEME_COUNT;
    const float talk = best - tolerance * (best - mean);
    for (size_t state = 0; state < STATE_COUNT; state++)
        for (size_t p = 0; p < PHONEME_COUNT; p++)
            gains[state][p] =
                (int8_t)lrintf(CLAMP((scores[state][p] - talk) * GAIN_STEPS, INT8_MIN, INT8_MAX));
}

/* The probabilities of the frames within reach are kept in a ring. */
static void find_gains(Speech *speech, const Frame *frames, float tolerance, float *spoken)
{
    enum { RING = 2 * HABIT_REACH_CS + 1 };
    const size_t count = speech->frame_count;
    g_autofree float *peaks_db = levels_peaks(speech->levels_db, count, PEAK_REACH_CS);
    float ring[RING][PHONEME_COUNT] = {{0}};
    double counts[PHONEME_COUNT] = {0};
    Scores paths = {{0}};
    for (size_t ahead = 0; ahead < count + HABIT_REACH_CS; ahead++) {
        float row[PHONEME_COUNT] = {0};
        if (ahead < count)
            spoken[ahead] = temper(&frames[ahead], peaks_db[ahead] - speech->levels_db[ahead], row);
        float *slot = ring[ahead % RING];
        for (size_t p = 0; p < PHONEME_COUNT; p++) {
            counts[p] += (double)row[p] - slot[p];
            slot[p] = row[p];
        }
        if (ahead >= HABIT_REACH_CS) {
            const size_t frame = ahead - HABIT_REACH_CS;
            discount_habits(row, ring[frame % RING], counts);
            weigh_against_talk(&frames[frame], row, paths, spoken[frame] * tolerance,
                               speech->gains[frame]);
        }
    }
}

static void find_bursts(Speech *speech, const float *spoken)
{
    Span burst = {0, 0};
    float weight = 0;
    for (uint32_t frame = 0; frame <= speech->frame_count; frame++) {
        const bool is_end = frame == speech->frame_count;
        if (!is_end && spoken[frame] < SPOKEN_PROBABILITY)
            continue;
        if (is_end || weight == 0 || frame - burst.end_cs >= SHORTEST_PAUSE_CS) {
            if (weight >= SHORTEST_BURST_CS)
                g_array_append_val(speech->bursts, burst);
            burst.start_cs = frame;
            weight = 0;
        }
        burst.end_cs = frame + 1;
        weight += is_end ? 0 : spoken[frame];
    }
}

Speech *speech_new(const Hearing *hearing, float tolerance)
{
    Speech *speech = g_new(Speech, 1);
    *speech = (Speech){hearing->frame_count, g_new(Gains, hearing->frame_count),
                       g_memdup2(hearing->power, hearing->frame_count * sizeof *hearing->power),
                       g_array_new(false, false, sizeof(Span))};
    levels_from_power(speech->levels_db, speech->frame_count);
    g_autofree float *spoken = g_new0(float, speech->frame_count);
    find_gains(speech, hearing->frames, tolerance, spoken);
    find_bursts(speech, spoken);
    return speech;
}

void speech_free(Speech *speech)
{
    g_free(speech->gains);
    g_free(speech->levels_db);
    g_array_unref(speech->bursts);
    g_free(speech);
}

uint32_t speech_pause_cs(const Speech *speech, size_t burst)
{
    if (burst == 0 || burst == speech->bursts->len)
        return UINT16_MAX;
    return speech_burst(speech, burst).start_cs - speech_burst(speech, burst - 1).end_cs;
}
