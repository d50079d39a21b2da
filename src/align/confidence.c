/* A line is trusted when most of its script was heard, and most of its speech is in the script. */
#include "align/confidence.h"

#include <math.h>

/* For each frame of a word, in the units of a score. */
static const float DOUBTFUL_FIT = -0.9F;
static const float LOG_ODDS_PER_FIT = 4.0F;

static const float DOUBTFUL_SHARE = 0.66F;
static const float LOG_ODDS_PER_SHARE = 16.0F;
static const float HOPELESS_SHARE = 0.5F;

typedef struct {
    float matched; /* each word counts as far as it is trusted */
    float total;
} Share;

static float ratio(Share share)
{
    return share.total > 0 ? share.matched / share.total : 0;
}

static float logistic(float log_odds)
{
    return 1 / (1 + expf(-log_odds));
}

static float frames_of(const Step *steps, size_t step_count)
{
    return (float)(steps[step_count - 1].end_frame - steps[0].start_frame);
}

static float phonemes_of(const ScriptWord *word)
{
    return (float)word->pronunciations[0].length;
}

float confidence_of_word(const Step *steps, size_t step_count)
{
    float fit = 0;
    for (size_t i = 0; i < step_count; i++)
        fit += steps[i].fit;
    return logistic(LOG_ODDS_PER_FIT * (fit / frames_of(steps, step_count) - DOUBTFUL_FIT));
}

Verdict confidence_of_line(const GArray *path, const Script *script)
{
    Share phonemes = {0};
    Share frames = {0};
    for (size_t word = 0; word < script->word_count; word++)
        phonemes.total += phonemes_of(&script->words[word]);
    for (size_t i = 0; i < path->len;) {
        const Step *step = path_step(path, i);
        const size_t length = MAX(path_word_length(path, i), 1);
        if (step->kind == STEP_WORD) {
            const float confidence = confidence_of_word(step, length);
            phonemes.matched += confidence * phonemes_of(&script->words[step->word]);
            frames.matched += confidence * frames_of(step, length);
            frames.total += frames_of(step, length);
        } else if (step->kind == STEP_STRAY && !script_directs_before(script, step->word)) {
            frames.total += frames_of(step, length);
        }
        i += length;
    }
    const float mean_share = (ratio(phonemes) + ratio(frames)) / 2;
    return (Verdict){
        .confidence = logistic(LOG_ODDS_PER_SHARE * (mean_share - DOUBTFUL_SHARE)),
        .hopeless = MAX(ratio(phonemes), ratio(frames)) < HOPELESS_SHARE,
    };
}
