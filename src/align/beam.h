/* The paths through a graph that are still worth following, moved on a frame at a time. */
#pragma once

#include "align/history.h"
#include "align/scorer.h"

#include <math.h>

typedef struct {
    float score; /* against the best of the last frame */
    float fit;   /* of the step so far */
    RecordId history;
} Token;

static const Token DEAD_TOKEN = {-INFINITY, 0, START_RECORD};

/* A node that some path is in, or about to enter. */
typedef struct {
    Token tokens[1 + STATE_COUNT]; /* the entry, then the states */
    const float *scores[STATE_COUNT];
    float stay[STATE_COUNT];
    float leave[1 + STATE_COUNT];
    uint32_t node;
    bool is_sketched; /* `scores` are the bare phoneme's sketches, not the senones */
} Live;

typedef struct {
    const Graph *graph;
    const AcousticModel *model;
    Scorer *scorer;
    History history;
    Live *live; /* with room for every node, but used from the start */
    size_t live_count;
    uint32_t *live_slots; /* for each node, one more than its index in `live`; else 0 */
    float width;          /* a path this far behind the best is dropped */
    uint32_t leader;      /* the node of the best path */
    float stray_scores[LANE_COUNT];
} Beam;

/* The beam needs beam_clear even if this fails. */
bool beam_init(Beam *beam, const Graph *graph, const AcousticModel *model, Scorer *scorer,
               GError **error);
void beam_clear(Beam *beam);

/* Makes the node live, with dead tokens if it was not. */
Live *beam_wake(Beam *beam, uint32_t node);

/* Into those of `range` that follow `left`: any phoneme after a gap, else only `phoneme`. */
void beam_enter(Beam *beam, NodeRange range, Phoneme left, Phoneme phoneme, Token token);

/* Takes in a frame of the scorer's block, whose best phonemes at all score `yardstick`. */
void beam_advance(Beam *beam, size_t frame, float yardstick);

/* Lets every live node, and `more_count` others, end a step. */
bool beam_make_room(Beam *beam, size_t more_count, GError **error);

/* Records the step that the token has made in the node. Needs room. */
Token beam_end_step(Beam *beam, uint32_t node, Token token, size_t end_frame);
