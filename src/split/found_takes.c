#include "split/found_takes.h"

#include "split/cuts.h"
#include "split/standards.h"

#include <math.h>

enum { ROUNDS = 4 };

/* In the units of a gain. A false start usually lies near a take of its line. */
static const float TAKE_COST = 9;
static const float FALSE_START_COST = 42;
static const float LONE_FALSE_START_COST = 15;

/* A take seldom starts or ends at a pause that is shorter than this. */
static const float CLEAR_PAUSE_CS = 35;
static const float EDGE_COST = 60;

/* Of a take's worth and its lead over any other line together, for a second of speech. */
static const float LEAST_SURENESS = 40;
static const float LEAST_RIVAL = -42;

typedef struct {
    float score;        /* of the best division up to a burst */
    const Match *match; /* that ends it, or NULL for talk */
    bool is_whole;
} Division;

static float edge_cost(const Speech *speech, guint burst)
{
    return EDGE_COST * MAX(1 - (float)speech_pause_cs(speech, burst) / CLEAR_PAUSE_CS, 0);
}

static float edges_cost(const Speech *speech, const Match *match)
{
    return edge_cost(speech, match->first_burst) + edge_cost(speech, match->last_burst + 1);
}

static float worth_of(const Standards *standards, const Survey *survey, const Match *match)
{
    return match->gain + standards_support(standards, survey, match) -
           edges_cost(survey->speech, match);
}

static Division step_of(const Standards *standards, const Survey *survey, const Match *match)
{
    const float whole = worth_of(standards, survey, match) - TAKE_COST -
                        standards_shortfall(standards, survey, match);
    const float broken =
        match->broken_gain - edges_cost(survey->speech, match) - FALSE_START_COST -
        (standards_has_take_nearby(standards, survey, match) ? 0 : LONE_FALSE_START_COST);
    return (Division){MAX(whole, broken), match, whole >= broken};
}

/* The complete readings of the best division, as Match pointers, the last first. */
static GPtrArray *divide(const Survey *survey, const Standards *standards)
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
            Division step = step_of(standards, survey, match);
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

/* Whether a take fits well, or at least far better than any other line does there. */
static bool is_sure(const Standards *standards, const Survey *survey, const Match *take)
{
    const Match *first = &g_array_index(survey->matches, Match, 0);
    const Match *match = take;
    while (match > first && match[-1].first_burst == take->first_burst)
        match--;
    float rival = LEAST_RIVAL;
    for (; match < first + survey->matches->len && match->first_burst == take->first_burst; match++)
        if (match->wording != take->wording && match->last_burst == take->last_burst)
            rival = MAX(rival, MAX(match->gain, match->broken_gain - TAKE_COST));
    return worth_of(standards, survey, take) + (take->gain - rival) >=
           LEAST_SURENESS * sqrtf((float)take->spoken_cs / 100);
}

GArray *found_takes_choose(const GPtrArray *surveys, const GPtrArray *transcriptions)
{
    g_autoptr(Standards) standards = standards_new(transcriptions);
    g_autoptr(GPtrArray) divisions =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int round = 0; round < ROUNDS; round++) {
        standards_learn(standards, surveys, divisions);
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
                match->wording, recording,
                cuts_around(survey->speech, match->first_burst, match->last_burst),
                is_sure(standards, survey, match)};
            g_array_append_val(takes, take);
        }
    }
    return takes;
}
