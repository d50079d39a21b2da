/* A text in one of the game's files that follows a transcript: a description, a subtitle or a
 * sample's path. */
#pragma once

#include "quake/patch.h"
#include "quake/stamp.h"
#include "update/policy.h"

typedef struct {
    const Token *value;  /* NULL where there is none */
    Digest present;      /* of the value */
    Digest stamped;      /* of what we last wrote; NO_DIGEST if we never did */
    Digest wanted;       /* of what the transcript gives now */
    bool outdates_edits; /* the transcript has changed in a way that an edit must give way to */
    bool fits;           /* a value that we never wrote may stay */
} Field;

/* Never ACTION_JUDGE, as `fits` settles that. */
Action field_decide(const Field *field);

/* Puts `token` in the value's place if field_decide says so. A replaced value becomes a comment
 * with `label`, above the token `above`. Returns what the stamp is to say of the field. */
Digest field_update(Patch *patch, const Field *field, const char *token, const char *label,
                    const Token *above);
