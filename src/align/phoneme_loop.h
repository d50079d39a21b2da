/* Follows the audio with no words to go by: any phoneme may come after any other. */
#pragma once

#include "align/path.h"
#include "align/scorer.h"

typedef enum {
    REPERTOIRE_SPEECH,
    REPERTOIRE_VOCALISATION, /* screams, grunts and laughs: few shapes, held long */
} Repertoire;

/* The best step that ends with a frame. */
typedef struct {
    Phoneme phoneme;
    uint32_t start_frame;
} Ending;

/* A Viterbi search over the scorer's sketches. Scores are against the best one. */
typedef struct {
    float entry_costs[PHONEME_COUNT];
    float scores[STATE_COUNT][PHONEME_COUNT];
    uint32_t start_frames[STATE_COUNT][PHONEME_COUNT];
    float ending_score;
    Ending ending;
} PhonemeLoop;

void phoneme_loop_start(PhonemeLoop *loop, Repertoire repertoire, uint32_t first_frame);

/* Takes in the next frame, which the scorer's block holds, and returns what the best path gained:
 * the yardstick for how well words fit that frame. */
float phoneme_loop_advance(PhonemeLoop *loop, const Scorer *scorer, uint32_t frame);

/* Appends steps of its kind and word that cover the frames of `stray`. */
void phoneme_loop_append(GArray *path, Scorer *scorer, const Step *stray, Repertoire repertoire);
