/* A rough, quick comparison of every line's opening with what follows every pause. */
#pragma once

#include "base/transcription.h"
#include "split/speech.h"

enum { SHORTLIST_BURSTS = 16 };

/* `transcriptions` holds Transcription pointers. */
GArray *shortlist_openings(const GPtrArray *transcriptions);

/* For each of up to SHORTLIST_BURSTS bursts, an array of guint: the scripts that may start there.
 */
GPtrArray *shortlist_wordings(const Speech *speech, const GArray *openings, size_t first_burst);
