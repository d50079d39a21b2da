#include "split/speech.h"

#include "split/levels.h"

#include <math.h>

enum { PEAK_REACH_CS = 100, SHORTEST_PAUSE_CS = 10 };

static const float QUIET_DB = 30; /* below the speech around it */

/* The network is surer of a frame than it should be, since its neighbours say much the same. */
static const float TEMPERING = 0.7F;
static const float LEAST_PROBABILITY = 0.003F;

/* Talk is a path through any phonemes, at a cost for each change, less this share of its lead over
 * a phoneme chosen at random. So a muffled voice, where every lead is small, is judged alike. */
static const float CHANGE_COST = 3;
static const float TOLERANCE = 0.3F;

static const float SPOKEN_PROBABILITY = 0.5F;
static const float SHORTEST_BURST_CS = 4;

/* How sure it is, from 0 to 1, that a frame is too quiet to be a word of the speech around it. */
static float quietness(float level_db, float peak_db)
{
    return CLAMP((peak_db - level_db - QUIET_DB) / 10, 0, 1);
}

/* Makes log odds into log probabilities, tempered and with a floor. Returns that of speech. */
static float temper(float *row, float quiet)
{
    float sum = 0;
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        sum += row[p] = expf(TEMPERING * row[p]);
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        row[p] *= (1 - quiet) / sum;
    row[PH_REST] += quiet;
    const float spoken = 1 - row[PH_REST];
    for (size_t p = 0; p < PHONEME_COUNT; p++)
        row[p] = logf(row[p] + LEAST_PROBABILITY);
    return spoken;
}

static void find_gains(Speech *speech, float *spoken)
{
    g_autofree float *peaks_db =
        levels_peaks(speech->levels_db, speech->frame_count, PEAK_REACH_CS);
    float loop[PHONEME_COUNT] = {0};
    for (size_t frame = 0; frame < speech->frame_count; frame++) {
        float *row = speech->gains[frame];
        spoken[frame] = temper(row, quietness(speech->levels_db[frame], peaks_db[frame]));
        float best = -INFINITY;
        float mean = 0;
        for (size_t p = 0; p < PHONEME_COUNT; p++) {
            loop[p] = MAX(loop[p], -CHANGE_COST) + row[p];
            best = MAX(best, loop[p]);
            mean += row[p] / PHONEME_COUNT;
        }
        const float tolerance = spoken[frame] * (TOLERANCE * (best - mean));
        for (size_t p = 0; p < PHONEME_COUNT; p++) {
            loop[p] -= best;
            row[p] += tolerance - best;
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

Speech *speech_new(Hearing *hearing)
{
    Speech *speech = g_new(Speech, 1);
    *speech = (Speech){hearing->frame_count, g_steal_pointer(&hearing->log_odds),
                       g_steal_pointer(&hearing->power), g_array_new(false, false, sizeof(Span))};
    hearing_free(hearing);
    levels_from_power(speech->levels_db, speech->frame_count);
    g_autofree float *spoken = g_new(float, speech->frame_count);
    find_gains(speech, spoken);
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
