/* The one rule for what an update may replace. Strings, descriptions, subtitles, shaders and
 * exports all go by it; docs/updating.md has it as a table. */
#pragma once

#include "run/result.h"

/* How a stored value stands to what it is made from. */
typedef enum {
    STANDING_ABSENT,
    STANDING_FOREIGN,      /* no stamp: another tool or a person made it */
    STANDING_CURRENT,      /* as we wrote it, from the same inputs */
    STANDING_EDITED,       /* a person's, for the same inputs */
    STANDING_STALE,        /* as we wrote it, from other inputs */
    STANDING_STALE_EDITED, /* a person's, for other inputs */
} Standing;

/* Of a value that has a stamp. */
Standing standing_of(bool is_edited, bool is_stale);

bool standing_is_edited(Standing standing);

/* For --check, of a line that would be aligned: "would be generated, replacing a hand edit". */
const char *standing_describe_change(Standing standing);

/* For a warning after ACTION_REPLACE: "replaced a hand edit". */
const char *standing_describe_loss(Standing standing);

typedef struct {
    bool forces;         /* --force */
    bool replaces_edits; /* --replace-edits */
} Policy;

typedef enum {
    ACTION_NONE,    /* ours, and up to date */
    ACTION_KEEP,    /* someone else's, and it stays */
    ACTION_JUDGE,   /* someone else's: policy_judge decides */
    ACTION_WRITE,   /* nothing is lost by it */
    ACTION_REPLACE, /* write, and save the old value beside the new */
} Action;

Action policy_decide(const Policy *policy, Standing standing);

/* For ACTION_JUDGE, once it is known whether the value suits its line. */
Action policy_judge(bool fits);

bool action_writes(Action action);
Status action_status(Action action);
