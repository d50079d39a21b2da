/* Every way to say a transcript, as a graph of phonemes.
 *
 * Before each word, and after the last, is a gap. From a gap a path may pause, stray from the
 * transcript, begin the word or skip it. */
#pragma once

#include "align/path.h"
#include "base/transcription.h"
#include "network/frame.h"

enum {
    LEAP_COST = 700,          /* of leaving out a passage of any length */
    COST_FORBIDDEN = 1 << 24, /* more than any path that can be had, yet safe to add up */
};

typedef enum {
    LICENCE_TO_STRAY, /* an actor may leave words out and add others */
    LICENCE_TO_PAUSE, /* every word is spoken, and nothing else */
    LICENCE_NONE,     /* and with no pause */
} Licence;

/* What a frame costs in a node. */
typedef enum {
    SOUND_PHONEME,
    SOUND_HELD,  /* of a drawn-out word, whose spelling is only a hint */
    SOUND_CRY,   /* where a direction stands: the vowels and breath of a laugh or a scream */
    SOUND_STRAY, /* anything at all */
} NodeSound;

/* Unless it ends its word, the next node follows it. */
typedef struct {
    uint8_t kind;    /* StepKind */
    uint8_t phoneme; /* Phoneme */
    bool leads_to_gap;
    uint8_t sound; /* NodeSound */
    uint32_t word;
    uint32_t next_start; /* the next node that a path may enter from the same gap; 0 for none */
    Cost entry_cost;
} Node;

typedef struct {
    uint32_t stray; /* the node, and the first that a path may enter from the gap */
    Cost skip_cost; /* of the word that follows */
    bool follows_clause;
} Gap;

typedef struct {
    Node *nodes;
    size_t node_count;
    Gap *gaps; /* word_count + 1 */
    size_t word_count;
    Licence licence;
} Graph;

/* The graph needs graph_clear even if this fails. */
bool graph_build(Graph *graph, const Transcription *transcription, Licence licence, GError **error);

void graph_clear(Graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_clear)
