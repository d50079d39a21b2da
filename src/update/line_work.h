/* What a step has at hand while it is taken, and the two things that it needs the model for. */
#pragma once

#include "update/step.h"

typedef struct {
    LineStep *step;
    Result *result;
    Runner *runner;
    const StepContext *context;
    const Declaration *declaration; /* the stored one, or NULL */
    const Track *track;             /* likewise */
    Plan plan;
    Audio *audio;       /* NULL until it is needed */
    Timeline *timeline; /* likewise; of the likelier text */
} LineWork;

/* Sets `timeline`. If the plan had two texts, it keeps only the one that the recording says. */
void line_work_align(LineWork *work);

/* Whether the stored string is one for this recording. */
bool line_work_judge(LineWork *work);
