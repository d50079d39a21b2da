/* One language's string in a declaration, with its stamp. */
#pragma once

#include "quake/declarations.h"
#include "quake/patch.h"
#include "quake/stamp.h"

/* What the engine made of a line, kept so that a later run can name suspect lines again. */
typedef struct {
    bool has_confidence;
    float confidence;
    bool suspect;
} Verdict;

/* docs/updating.md defines the fields. A missing digest is NO_DIGEST. */
typedef struct {
    Digest inputs;     /* of the recording and the text as it was written */
    Digest speech;     /* of the recording and what the text speaks; the first release has none */
    Digest rejected;   /* the same for another text, which the recording was found not to say */
    Digest mod_inputs; /* only the first release has it: `inputs` with the mod's own text */
    Digest original;   /* with `copy`: of a recording, and of what --mod made of it */
    Digest copy;
    Digest takes;     /* of a .wav and an .ogg that were found to be one take */
    Digest string;    /* NO_DIGEST for a person's */
    int32_t spare_cs; /* by which the recording outlasts a string that was heard to be for it */
    Verdict verdict;
    bool is_accepted; /* a person has listened, so the line is not suspect */
    unsigned model;   /* the MODEL_VERSION that made the string; 0 in the first release */
} TrackStamp;

/* A stamp's fields after its first. `comment` and `transcript` may be NULL. */
TrackStamp track_stamp_read(const Token *comment);
void track_stamp_add(GString *comment, const TrackStamp *stamp, const char *transcript);

/* What the stamp's digests go by for a recording: the original stands for its copy. */
Digest track_stamp_recording(const TrackStamp *stamp, Digest recording);

/* All zeros if there is none. `declaration` may be NULL. */
TrackStamp track_stamp(const Declaration *declaration, const char *language);

/* The transcript that the stamp holds, or NULL. The caller's to g_free. */
char *track_transcript(const Declaration *declaration, const char *language);

/* Whether a string lasts as long as a recording, within the 50 ms that other tools stray, or
 * differs from it only as it did when it was listened to. */
bool track_fits(const Declaration *declaration, const Track *track, uint32_t length_cs);

/* For TrackStamp.spare_cs; 0 if the lengths fit. */
int32_t track_find_spare(const Track *track, uint32_t length_cs);

/* See visemes_mend_encoding. `track` may be NULL. */
char *track_mend_encoding(const Track *track);

/* The first token that the game would fail on, and how; or NULL. The caller's to g_free. */
char *track_find_fault(const Track *track);

typedef struct {
    const char *language;
    const char *visemes; /* NULL to write only the stamp */
    TrackStamp stamp;
    bool keeps_old_string;  /* as a comment */
    const char *transcript; /* for the stamp to hold, or NULL */
} TrackChange;

/* With no `declaration`, writes into the patch's open block. */
void track_write(Patch *patch, const Declaration *declaration, const TrackChange *change);
