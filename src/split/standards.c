#include "split/standards.h"

#include <math.h>

static const float NEARBY_CS = 1500;

/* For a reading that is much faster than this. An actor may be as slow as they like. */
static const float USUAL_PHONEME_CS = 10;
static const float HASTE_COST = 10;

/* A retake usually comes at once. */
static const float FAR_RETAKE_COST = 18;

/* Once a line has a take, another must fit about as well. */
static const float LEAST_RETAKE_SHARE = 0.6F;
static const float LEAST_TUNED_RETAKE_SHARE = 0.9F;
static const float SHORTFALL_COST = 4;

/* For each line next to it in the script that was read next to it, if all lines are so read. A few
 * takes are not yet a habit. */
static const float NEIGHBOUR_WORTH = 9;
static const float ORDER_DOUBT_TAKES = 4;

typedef struct {
    float phoneme_count;
    const Match *best; /* or NULL */
    const Survey *survey;
} Standard;

struct Standards {
    Standard *lines;
    guint count;
    float orderliness; /* 0 for a shuffled script, and near 1 for one that was read in order */
};

Standards *standards_new(const GPtrArray *transcriptions)
{
    Standards *standards = g_new(Standards, 1);
    *standards = (Standards){g_new0(Standard, transcriptions->len), transcriptions->len, 0};
    for (guint i = 0; i < transcriptions->len; i++) {
        const Transcription *line = transcriptions->pdata[i];
        standards->lines[i].phoneme_count =
            (float)transcription_count_phonemes(line, 0, line->word_count);
    }
    return standards;
}

void standards_free(Standards *standards)
{
    g_free(standards->lines);
    g_free(standards);
}

/* Comparable between readings of different lengths. */
static float quality_of(const Match *match)
{
    return match->gain / sqrtf((float)match->spoken_cs);
}

static bool closely_precedes(const Speech *speech, const Match *first, const Match *second)
{
    return first->last_burst < second->first_burst &&
           (float)(speech_burst(speech, second->first_burst).start_cs -
                   speech_burst(speech, first->last_burst).end_cs) <= NEARBY_CS;
}

/* NULL unless the line's best take is in the survey. The line may be one past either end. */
static const Match *best_in(const Standards *standards, guint line, const Survey *survey)
{
    return line < standards->count && standards->lines[line].survey == survey
               ? standards->lines[line].best
               : NULL;
}

static int count_neighbours(const Standards *standards, const Survey *survey, const Match *match)
{
    const Match *before = best_in(standards, match->wording - 1, survey);
    const Match *after = best_in(standards, match->wording + 1, survey);
    return (before && closely_precedes(survey->speech, before, match)) +
           (after && closely_precedes(survey->speech, match, after));
}

void standards_learn(Standards *standards, const GPtrArray *surveys, const GPtrArray *divisions)
{
    Standard *const end = standards->lines + standards->count;
    for (Standard *line = standards->lines; line < end; line++)
        *line = (Standard){.phoneme_count = line->phoneme_count};
    for (guint recording = 0; recording < divisions->len; recording++) {
        const GPtrArray *readings = divisions->pdata[recording];
        for (guint i = 0; i < readings->len; i++) {
            const Match *match = readings->pdata[i];
            Standard *line = &standards->lines[match->wording];
            if (!line->best || quality_of(match) > quality_of(line->best))
                *line = (Standard){line->phoneme_count, match, surveys->pdata[recording]};
        }
    }
    int take_count = 0;
    int neighbour_count = 0;
    for (const Standard *line = standards->lines; line < end; line++) {
        take_count += line->best != NULL;
        neighbour_count += line->best ? count_neighbours(standards, line->survey, line->best) : 0;
    }
    standards->orderliness = (float)neighbour_count / 2 / ((float)take_count + ORDER_DOUBT_TAKES);
}

bool standards_has_take_nearby(const Standards *standards, const Survey *survey, const Match *match)
{
    const Match *best = best_in(standards, match->wording, survey);
    return best && (closely_precedes(survey->speech, best, match) ||
                    closely_precedes(survey->speech, match, best));
}

static bool is_retake(const Standard *line, const Survey *survey, const Match *match)
{
    return line->best && (line->survey != survey || line->best->last_burst < match->first_burst ||
                          match->last_burst < line->best->first_burst);
}

float standards_support(const Standards *standards, const Survey *survey, const Match *match)
{
    const Standard *line = &standards->lines[match->wording];
    const float usual_cs = USUAL_PHONEME_CS * (line->phoneme_count + 1);
    const float haste = MAX(logf(usual_cs / (float)match->spoken_cs), 0);
    float support = -HASTE_COST * sqrtf(line->phoneme_count) * haste * haste;
    if (is_retake(line, survey, match) && !standards_has_take_nearby(standards, survey, match))
        support -= FAR_RETAKE_COST;
    return support + NEIGHBOUR_WORTH * standards->orderliness *
                         (float)count_neighbours(standards, survey, match);
}

float standards_shortfall(const Standards *standards, const Survey *survey, const Match *match)
{
    const Standard *line = &standards->lines[match->wording];
    if (!is_retake(line, survey, match))
        return 0;
    const float share = survey->is_tuned ? LEAST_TUNED_RETAKE_SHARE : LEAST_RETAKE_SHARE;
    const float shortfall = share * quality_of(line->best) - quality_of(match);
    return SHORTFALL_COST * MAX(shortfall, 0) * sqrtf((float)match->spoken_cs);
}
