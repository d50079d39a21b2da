/* One language's string in a declaration, with its stamp: how it stands, and how it is written. */
#pragma once

#include "quake/declarations.h"
#include "quake/patch.h"
#include "quake/stamp.h"

typedef enum {
    STANDING_ABSENT,
    STANDING_UNSTAMPED,
    STANDING_CURRENT,      /* the same inputs, and the string as generated */
    STANDING_EDITED,       /* the same inputs, and a person's string */
    STANDING_STALE,        /* other inputs, and the string as generated */
    STANDING_STALE_EDITED, /* other inputs, and a person's string */
} Standing;

/* What the engine made of a line, kept so that a later run can name suspect lines again. */
typedef struct {
    bool has_confidence;
    float confidence;
    bool suspect;
} Verdict;

typedef struct {
    Digest inputs;
    /* What `inputs` is when the line is found through its mod, where a language file or the
     * description gives the text. NO_DIGEST if that is the same. */
    Digest mod_inputs;
    Digest string; /* NO_DIGEST for a person's */
    Verdict verdict;
} TrackStamp;

/* Compares a string with the line's present `inputs`, and reads its stamp into `stamp`.
 * `declaration` may be NULL. */
Standing track_standing(const Declaration *declaration, const char *language, Digest inputs,
                        bool in_mod, TrackStamp *stamp);

/* Whether a string lasts as long as a recording, within the 50 ms that other tools stray. */
bool track_fits(const Track *track, uint32_t length_cs);

/* The first token that the game would fail on, and how; or NULL. The caller's to g_free. */
char *track_find_fault(const Track *track);

typedef struct {
    const char *language;
    const char *visemes; /* NULL to write only the stamp */
    TrackStamp stamp;
    bool keeps_old_string; /* as a comment */
} TrackChange;

/* With no `declaration`, writes into the patch's open block. */
void track_write(Patch *patch, const Declaration *declaration, const TrackChange *change);
