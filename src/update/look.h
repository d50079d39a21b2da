/* A look at one line as it stands: its text, its stored string, and how well that fits the
 * recording. It changes no file. */
#pragma once

#include "run/runner.h"
#include "update/plan.h"

typedef enum {
    LOOK_AT_STAMP,  /* reads no recording, and trusts the stamp */
    LOOK_AT_INPUTS, /* finds whether the stamp holds */
    LOOK_AT_FIT,    /* listens, unless it does */
    LOOK_AT_ALL,    /* all that the page shows of a chosen line */
} LookDepth;

typedef struct {
    Result *result;   /* gets the text, verdict, notes and fault */
    Plan plan;        /* with LOOK_AT_STAMP, as if the recording had not changed */
    const char *file; /* that holds the string or would; NULL where there is none */
    bool is_stored;
    bool is_accepted;
    bool is_broken;     /* the game would fail on the string */
    char *visemes;      /* the stored string, else the aligner's; in the game's bytes, or NULL */
    Timeline *timeline; /* what that plays; NULL if nothing, or if it was not listened to */

    /* These serve the next look too, while it is at the same recording and text. */
    Audio *audio;
    Digest audio_digest;
    Timeline *aligned; /* what the aligner makes of the line, or NULL */
    Digest aligned_inputs;
} Look;

/* `look` is zeroed, or holds an earlier look. `store` must outlive it. */
void look_take(Look *look, Runner *runner, const Store *store, Result *result, LookDepth depth);
void look_clear(Look *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Look, look_clear)

/* Needs LOOK_AT_INPUTS or more. It gives the result a fault if the recording cannot be read. */
const Audio *look_audio(Look *look);
