/* Follows one line through the speech that comes after a pause, with a Viterbi search. */
#pragma once

#include "base/transcription.h"
#include "split/speech.h"

/* That a line was read from the start of one burst to the end of another. */
typedef struct {
    guint wording;
    guint first_burst;
    guint last_burst;
    uint32_t spoken_cs; /* without the pauses */
    float gain;         /* summed over its frames */
    float broken_gain;  /* the same if the reading broke off before the line's end */
} Match;

/* Adds a Match for each burst with which the reading may end. */
void match_wording(const Speech *speech, const Transcription *transcription, guint wording,
                   guint first_burst, GArray *matches);
