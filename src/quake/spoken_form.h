/* What a transcript speaks, apart from how it is written. Stamps hold these digests, so they never
 * change; docs/updating.md defines them. Any transcript may be NULL. */
#pragma once

#include "text/overrides.h"

#include <stdbool.h>
#include <stdint.h>

/* What a string is made from, but for its text. */
typedef struct {
    uint64_t recording; /* its digest */
    const char *language;
    const Overrides *overrides; /* or NULL */
} Performance;

/* Of the text as it is written, line endings and spacing aside. */
uint64_t digest_of_inputs(const Performance *performance, const char *transcript);

/* Of its words and cues and the places of its directions, without punctuation or letter case. */
uint64_t digest_of_speech(const Performance *performance, const char *transcript);

/* The same for the text alone. */
uint64_t digest_of_words(const char *transcript);

/* Cues and directions play no part in this. */
bool has_same_words(const char *first, const char *second);
