/* Every reading of a script's lines that one recording may hold. */
#pragma once

#include "split/match.h"

typedef struct {
    Speech *speech;  /* without its gains */
    GArray *matches; /* of Match, by their first bursts */
    bool is_tuned;   /* the speech was heard as adapt.h leaves it */
} Survey;

/* Takes the speech. `transcriptions` holds Transcription pointers. */
Survey *survey_new(Speech *speech, const GPtrArray *transcriptions, size_t thread_count);
void survey_free(Survey *survey);
