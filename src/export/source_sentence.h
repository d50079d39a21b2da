/* A timeline as the text that the Source engine keeps in a WAV's VDAT chunk. */
#pragma once

#include "base/timeline.h"

/* Fails if there are more phonemes than the engine can count. */
bool source_sentence_append(GString *chunk, const Timeline *timeline, GError **error);
