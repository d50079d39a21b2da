#include "align/confidence.h"

#include <math.h>

static const float DOUBTFUL_FIT = -0.8F;
static const float LOG_ODDS_PER_FIT = 6.0F;

static float confidence_of(const Step *steps, size_t step_count, bool foreign)
{
    float fit = 0;
    float frames = 1;
    for (size_t i = 0; i < step_count; i++) {
        fit += steps[i].fit;
        frames += steps[i].kind == STEP_PAUSE ? 0 : (float)step_frames(&steps[i]);
    }
    return 1 / (1 + expf(-LOG_ODDS_PER_FIT * (fit / frames - DOUBTFUL_FIT * (foreign ? 1.5F : 1))));
}

float confidence_of_line(const GArray *path, const Script *script)
{
    return confidence_of(path_step(path, 0), path->len, script->foreign);
}

float confidence_of_word(const Step *steps, size_t step_count, bool foreign)
{
    return confidence_of(steps, step_count, foreign);
}
