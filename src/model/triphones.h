/* The model's `mdef` file: which senones stand for a phoneme between two others. */
#pragma once

#include "base/phoneme.h"
#include "model/parameters.h"

/* In the file's order. */
typedef enum { WORD_INSIDE, WORD_START, WORD_END, WORD_WHOLE, WORD_POSITIONS } WordPosition;

typedef struct {
    Phoneme left;
    Phoneme phoneme;
    Phoneme right;
    WordPosition position;
} Triphone;

typedef struct {
    uint16_t of_state[STATE_COUNT]; /* each below SENONE_COUNT */
} Senones;

/* Points into the file. */
typedef struct {
    uint8_t codebooks[PHONEME_COUNT]; /* the model's number for each phoneme */
    const uint8_t *tree;
    size_t branch_count;
    const uint8_t *phones;
    size_t phone_count;
    const uint8_t *sequences;
    size_t sequence_count;
} Triphones;

bool triphones_read(Triphones *triphones, GBytes *file);

/* Where the model lacks it: the same in another position of a word, else the bare phoneme. */
Senones triphones_find(const Triphones *triphones, Triphone triphone);

/* The phoneme without a context. */
Senones triphones_find_bare(const Triphones *triphones, Phoneme phoneme);
