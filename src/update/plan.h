/* What is to become of a line's string: a pure function of the line and what is stored. */
#pragma once

#include "quake/spoken_form.h"
#include "quake/track.h"
#include "update/policy.h"
#include "update/text.h"

typedef struct {
    LineTexts texts; /* once the recording has chosen, its choice is the likelier and alone */
    Performance performance; /* as the digests go by it */
    Digest copy;             /* of the same take in a mod, if its recording is an original */
    Standing standing;       /* of the stored string, against the likelier text */
    TrackStamp stamp;        /* the stored string's */
    Digest string;           /* of the stored string; NO_DIGEST for none */
    Digest inputs;           /* of the likelier text */
    Digest speech;
    Digest rejected; /* the speech of a text that lost, or NO_DIGEST */

    bool holds_rival;     /* the stored string was made from the rival text */
    bool lacks_text;      /* it was made from a transcript, which is gone or garbled */
    bool keeps_old_stamp; /* it has the first release's, which still says all that is needed */
} Plan;

/* `reference` is the entry's #str_ reference, or NULL. */
Plan plan_make(const Store *store, const Entry *entry, const char *reference,
               const Performance *performance);

/* For a recording that --mod made from the one with the digest `original`. The two are one take, so
 * a string for either is one for both, however the line is reached later. */
Plan plan_make_for_copy(const Store *store, const Entry *entry, const char *reference,
                        const Performance *performance, Digest original);

void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

/* Changes when the stored string, its stamp, the recording or the text does. */
Digest plan_version(const Plan *plan);
