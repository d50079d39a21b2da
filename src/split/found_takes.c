#include "split/found_takes.h"

#include "split/cuts.h"

#include <math.h>

enum { ROUNDS = 4, NEARBY_CS = 1500 };

/* In the units of a gain. */
static const float TAKE_COST = 10;
static const float FALSE_START_COST = 20;

/* A take seldom starts or ends at a pause that is shorter than this. */
static const float CLEAR_PAUSE_CS = 45;
static const float EDGE_COST = 50;

/* For a reading that is much slower or faster than this. */
static const float USUAL_PHONEME_CS = 7.5F;
static const float USUAL_ENDING_CS = 10;
static const float PACE_COST = 10;

/* Once a line has a take, another must fit about as well. A false start usually lies near it. */
static const float LEAST_RETAKE_SHARE = 0.7F;
static const float LEAST_TUNED_RETAKE_SHARE = 0.8F;
static const float SHORTFALL_COST = 2.5F;
static const float LONE_FALSE_START_COST = 15;

/* Of a take's gain and its lead over any other line, together. */
static const float LEAST_SURENESS = 35;
static const float LEAST_RIVAL = -20;

/* A script, and the take of it that fitted best in the last round. */
typedef struct {
    float phoneme_count;
    const Match *best; /* or NULL */
    const Survey *survey;
} Standard;

typedef struct {
    float score;        /* of the best division up to a burst */
    const Match *match; /* that ends it, or NULL for talk */
    bool is_whole;
} Division;

static float edge_cost(const Speech *speech, guint burst)
{
    return EDGE_COST * MAX(1 - (float)speech_pause_cs(speech, burst) / CLEAR_PAUSE_CS, 0);
}

static float pace_cost(const Standard *standard, const Match *match)
{
    const float usual_cs = USUAL_ENDING_CS + USUAL_PHONEME_CS * standard->phoneme_count;
    const float error = logf((float)match->spoken_cs / usual_cs);
    return PACE_COST * sqrtf(standard->phoneme_count) * error * error;
}

/* Comparable between readings of different lengths. */
static float quality_of(const Match *match)
{
    return match->gain / sqrtf((float)match->spoken_cs);
}

/* How far the line's best take is: 0 where the two overlap, and very far if there is none. */
static uint32_t distance_cs(const Standard *standard, const Survey *survey, const Match *match)
{
    if (!standard->best || standard->survey != survey)
        return UINT32_MAX;
    const Match *earlier =
        match->first_burst < standard->best->first_burst ? match : standard->best;
    const Match *later = earlier == match ? standard->best : match;
    if (later->first_burst <= earlier->last_burst)
        return 0;
    return speech_burst(survey->speech, later->first_burst).start_cs -
           speech_burst(survey->speech, earlier->last_burst).end_cs;
}

static Division step_of(const Standard *standard, const Survey *survey, const Match *match)
{
    const uint32_t distance = distance_cs(standard, survey, match);
    float whole = match->gain - TAKE_COST - pace_cost(standard, match);
    if (standard->best && distance > 0) {
        const float share = survey->is_tuned ? LEAST_TUNED_RETAKE_SHARE : LEAST_RETAKE_SHARE;
        const float shortfall = share * quality_of(standard->best) - quality_of(match);
        whole -= SHORTFALL_COST * MAX(shortfall, 0) * sqrtf((float)match->spoken_cs);
    }
    const bool is_lone = distance == 0 || distance > NEARBY_CS;
    const float broken =
        match->broken_gain - FALSE_START_COST - (is_lone ? LONE_FALSE_START_COST : 0);
    const float edges = edge_cost(survey->speech, match->first_burst) +
                        edge_cost(survey->speech, match->last_burst + 1);
    return (Division){MAX(whole, broken) - edges, match, whole >= broken};
}

/* The complete readings of the best division, as Match pointers, the last first. */
static GPtrArray *divide(const Survey *survey, const Standard *standards)
{
    const guint count = survey->speech->bursts->len;
    g_autofree Division *steps = g_new0(Division, count + 1);
    for (guint burst = 0, i = 0; burst < count; burst++) {
        if (steps[burst].score >= steps[burst + 1].score)
            steps[burst + 1] = (Division){steps[burst].score, NULL, false};
        for (; i < survey->matches->len; i++) {
            const Match *match = &g_array_index(survey->matches, Match, i);
            if (match->first_burst != burst)
                break;
            Division step = step_of(&standards[match->script], survey, match);
            step.score += steps[burst].score;
            if (step.score > steps[match->last_burst + 1].score)
                steps[match->last_burst + 1] = step;
        }
    }
    GPtrArray *readings = g_ptr_array_new();
    for (guint burst = count; burst > 0;) {
        const Division *step = &steps[burst];
        burst = step->match ? step->match->first_burst : burst - 1;
        if (step->is_whole)
            g_ptr_array_add(readings, (void *)(uintptr_t)step->match);
    }
    return readings;
}

static void raise_standards(Standard *standards, const GPtrArray *surveys,
                            const GPtrArray *divisions)
{
    for (guint recording = 0; recording < divisions->len; recording++) {
        const GPtrArray *readings = divisions->pdata[recording];
        for (guint i = 0; i < readings->len; i++) {
            const Match *match = readings->pdata[i];
            Standard *standard = &standards[match->script];
            if (!standard->best || quality_of(match) > quality_of(standard->best))
                *standard = (Standard){standard->phoneme_count, match, surveys->pdata[recording]};
        }
    }
}

/* Whether a take fits well, or at least far better than any other line does there. */
static bool is_sure(const Standard *standard, const Survey *survey, const Match *take)
{
    const Match *first = &g_array_index(survey->matches, Match, 0);
    const Match *match = take;
    while (match > first && match[-1].first_burst == take->first_burst)
        match--;
    float rival = LEAST_RIVAL;
    for (; match < first + survey->matches->len && match->first_burst == take->first_burst; match++)
        if (match->script != take->script && match->last_burst == take->last_burst)
            rival = MAX(rival, MAX(match->gain, match->broken_gain - TAKE_COST));
    return take->gain - pace_cost(standard, take) + (take->gain - rival) >= LEAST_SURENESS;
}

static float count_phonemes(const Script *script)
{
    size_t count = 0;
    for (const ScriptWord *word = script->words; word < script->words + script->word_count; word++)
        count += word->is_label ? 0 : word->pronunciations->length;
    return (float)count;
}

GArray *found_takes_choose(const GPtrArray *surveys, const GPtrArray *scripts)
{
    g_autofree Standard *standards = g_new0(Standard, scripts->len);
    g_autoptr(GPtrArray) divisions =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int round = 0; round < ROUNDS; round++) {
        for (guint i = 0; i < scripts->len; i++)
            standards[i] = (Standard){.phoneme_count = count_phonemes(scripts->pdata[i])};
        raise_standards(standards, surveys, divisions);
        g_ptr_array_set_size(divisions, 0);
        for (guint i = 0; i < surveys->len; i++)
            g_ptr_array_add(divisions, divide(surveys->pdata[i], standards));
    }
    GArray *takes = g_array_new(false, false, sizeof(FoundTake));
    for (guint recording = 0; recording < surveys->len; recording++) {
        const Survey *survey = surveys->pdata[recording];
        const GPtrArray *readings = divisions->pdata[recording];
        for (guint i = readings->len; i-- > 0;) {
            const Match *match = readings->pdata[i];
            const FoundTake take = {
                match->script, recording,
                cuts_around(survey->speech, match->first_burst, match->last_burst),
                is_sure(&standards[match->script], survey, match)};
            g_array_append_val(takes, take);
        }
    }
    return takes;
}
