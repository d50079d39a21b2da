#include "split/speech.h"

#include "split/levels.h"

#include <math.h>

enum { PEAK_REACH_CS = 100, HABIT_REACH_CS = 80, SHORTEST_PAUSE_CS = 10 };

/* From this far below the speech around it, a frame turns into a pause whatever it sounds like. */
static const float QUIET_DB = 42;
static const float QUIET_RANGE_DB = 10;

/* The network is surer of a frame than it should be, since its neighbours say much the same. */
static const float TEMPERING = 0.7F;
static const float LEAST_PROBABILITY = 0.003F;

/* Added to each phoneme's count of frames nearby, so that a rare one is not believed too much. */
static const float HABIT_BASE_CS = 1.5F;

/* For each change of phoneme in the path that stands for talk. */
static const float CHANGE_COST = 3;

static const float SPOKEN_PROBABILITY = 0.5F;
static const float SHORTEST_BURST_CS = 4;

/* Turns log odds into probabilities. Returns that of speech. */
static float temper(float *row, float below_peak_db)
{
    const float quiet = CLAMP((below_peak_db - QUIET_DB) / QUIET_RANGE_DB, 0, 1);
    float sum = 0;
    for (size_t p = 0; p < PHONEME_COUNT; p++) {
        row[p] = expf(TEMPERING * row[p]);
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

/* `loop` holds the scores of the free paths that end in each phoneme, the best at 0. */
static void weigh_against_talk(float *row, float *loop, float tolerance)
{
    float best = -INFINITY;
    float mean = 0;
    for (size_t p = 0; p < PHONEME_COUNT; p++) {
        loop[p] = MAX(loop[p], -CHANGE_COST) + row[p];
        best = MAX(best, loop[p]);
        mean += row[p] / PHONEME_COUNT;
    }
    for (size_t p = 0; p < PHONEME_COUNT; p++) {
        loop[p] -= best;
        row[p] += tolerance * (best - mean) - best;
    }
}

/* Works in place, so the probabilities of the frames within reach are kept in a ring. */
static void find_gains(Speech *speech, float tolerance, float *spoken)
{
    enum { RING = 2 * HABIT_REACH_CS + 1 };
    const size_t count = speech->frame_count;
    g_autofree float *peaks_db = levels_peaks(speech->levels_db, count, PEAK_REACH_CS);
    float ring[RING][PHONEME_COUNT] = {{0}};
    double counts[PHONEME_COUNT] = {0};
    float loop[PHONEME_COUNT] = {0};
    for (size_t ahead = 0; ahead < count + HABIT_REACH_CS; ahead++) {
        if (ahead < count)
            spoken[ahead] =
                temper(speech->gains[ahead], peaks_db[ahead] - speech->levels_db[ahead]);
        float *slot = ring[ahead % RING];
        for (size_t p = 0; p < PHONEME_COUNT; p++) {
            counts[p] -= slot[p];
            slot[p] = ahead < count ? speech->gains[ahead][p] : 0;
            counts[p] += slot[p];
        }
        if (ahead >= HABIT_REACH_CS) {
            const size_t frame = ahead - HABIT_REACH_CS;
            discount_habits(speech->gains[frame], ring[frame % RING], counts);
            weigh_against_talk(speech->gains[frame], loop, spoken[frame] * tolerance);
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
    *speech =
        (Speech){hearing->frame_count,
                 g_memdup2(hearing->log_odds, hearing->frame_count * sizeof *hearing->log_odds),
                 g_memdup2(hearing->power, hearing->frame_count * sizeof *hearing->power),
                 g_array_new(false, false, sizeof(Span))};
    levels_from_power(speech->levels_db, speech->frame_count);
    g_autofree float *spoken = g_new0(float, speech->frame_count);
    find_gains(speech, tolerance, spoken);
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
