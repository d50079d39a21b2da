/* Carries out one line's plan: listens and aligns where it must, and says what to write. */
#pragma once

#include "run/runner.h"
#include "update/plan.h"

/* An accepted line is never called suspect while its recording and words stay. */
typedef enum { ACCEPTANCE_AS_IT_IS, ACCEPTANCE_GIVEN, ACCEPTANCE_WITHDRAWN } Acceptance;

/* What a person asks for one line, as from the editor. Its entry's other lines stay as they are. */
typedef struct {
    const Line *line;
    Digest version;        /* plan_version as they saw it, or the line fails; NO_DIGEST for any */
    const char *visemes;   /* a string to store as a hand edit, in the game's bytes; or NULL */
    bool keeps_old_string; /* with `visemes`: as a comment, unless it is as we made it */
    bool realigns;         /* as with --force and --replace-edits */
    bool trusts_text;      /* they have just typed it, so the recording is not asked */
    Acceptance acceptance;
} Amendment;

typedef struct {
    Result *result;
    const char *reference; /* the entry's #str_ reference, or NULL */
    Digest version;        /* of the plan that was carried out; NO_DIGEST if none was */
    char *visemes;         /* the new string; NULL if the stored one stays */
    TrackStamp stamp;      /* for whichever string it is */
    bool is_restamped;     /* the stored stamp will not do */
    bool keeps_old_string; /* as a comment */
    bool is_settled;       /* its stamp, and the texts that go with it, stay byte for byte */
} LineStep;

typedef struct {
    const Store *store;
    Policy policy;
    bool is_dry;                /* loads no model: a line that needs it is only marked */
    const Amendment *amendment; /* or NULL */
} StepContext;

/* Fills in the step and its result. If that was done before, for the same plan, it does nothing. */
void step_take(LineStep *step, Runner *runner, const StepContext *context);

/* Back to before step_take. */
void step_reset(LineStep *step);
void step_clear(LineStep *step);
