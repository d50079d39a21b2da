/* Speakers' labels. "MARINE: Go!" and "WARNING: hull breach" look alike, so text alone only makes
 * a candidate, and the recording decides whether it is spoken. */
#pragma once

#include "base/timeline.h"

typedef struct Tokens Tokens;

/* Sets `is_label` on the tokens of each candidate. */
void labels_mark(const char *transcript, const Tokens *tokens);

/* Whether the transcript has a candidate. */
bool labels_exist(const char *transcript);

/* The transcript without the candidates that are not among the timeline's words; the caller's to
 * g_free. With a NULL timeline, all of them go. */
char *labels_remove_unspoken(const char *transcript, const Timeline *timeline);
