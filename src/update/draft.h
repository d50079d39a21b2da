/* An entry on its way into the files: the steps of its lines, and its #str_ reference. */
#pragma once

#include "update/step.h"

typedef struct {
    const Entry *entry;
    void *const *results; /* a Result for each of the entry's lines */
    LineStep *steps;      /* likewise */
    size_t step_count;
    char *reference;       /* or NULL */
    bool shares_reference; /* another entry holds it, and that one's words are the subtitle */
} Draft;

/* Whether any of its lines has not failed. */
bool draft_has_result(const Draft *draft);

/* The step of that language, failed or not; or NULL. */
const LineStep *draft_step(const Draft *draft, const char *language);

/* The line whose given transcript describes the entry: the English one, else the first. NULL if no
 * line was given one. */
const LineStep *draft_lead(const Draft *draft);

/* What a transcript shows. A speaker's label shows only if the string speaks it: `visemes`, or with
 * NULL the stored `track`, which may be NULL too. The caller's to g_free. */
char *subtitle_of(const char *transcript, const char *visemes, const Track *track);

/* The same for the string that a step leaves. */
char *step_subtitle(const LineStep *step, const Store *store, const char *transcript);
