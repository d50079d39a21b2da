/* The ways to say a word, while they are being put together. */
#pragma once

#include "base/phoneme.h"
#include "base/transcription.h"

/* Phonemes past this are dropped; no token is long enough for that to matter. */
enum { MAX_READING_PHONEMES = 508 };

typedef struct {
    uint16_t length;
    uint16_t rank; /* how many steps it lies from the likeliest */
    uint8_t phonemes[MAX_READING_PHONEMES];
} Reading;

/* Distinct, and the likeliest first. With none, the word is unknown. */
typedef struct {
    size_t count;
    Reading items[MAX_PRONUNCIATIONS];
} Readings;

void reading_append(Reading *reading, Phoneme phoneme);

/* Reads phonemes as CMUdict writes them, with or without stress digits, up to `end`. Returns NULL,
 * or the first name that is no phoneme. */
const char *reading_parse(Reading *reading, const char *names, const char *end);

/* Adds a less likely way, unless it is there already or there is no room. */
void readings_add(Readings *readings, const Reading *reading);
void readings_add_all(Readings *readings, const Readings *more);

/* Adds ways that are written in the program, as in "AH M | AH". "-" is the way with no sound. */
void readings_add_names(Readings *readings, const char *ways);

/* Makes each way go on with each of `tails`, and keeps the likeliest. Empty sets change nothing. */
void readings_extend(Readings *readings, const Readings *tails);
