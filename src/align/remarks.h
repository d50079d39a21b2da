/* Tells the user where a take left its transcript. */
#pragma once

#include "align/evidence.h"
#include "align/path.h"
#include "base/transcription.h"

/* Whether a note is one that remarks_add makes. */
bool remarks_include(const char *note);

/* Adds a sentence for each run of skipped words and each stray of the search's own path. */
void remarks_add(GPtrArray *notes, const GArray *path, const Transcription *transcription,
                 const Evidence *evidence);
