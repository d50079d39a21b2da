/* Every way to say a script, as a graph of phonemes in context.
 *
 * Before each word, and after the last, is a gap. From a gap a path may pause, stray from the
 * script, begin the word or skip it. A path may also run from word to word past the gap. */
#pragma once

#include "align/path.h"
#include "base/script.h"
#include "model/triphones.h"

typedef struct {
    uint32_t first;
    uint32_t end;
} NodeRange;

typedef struct {
    Senones senones;
    uint8_t left; /* Phoneme values. PH_REST on the left follows a gap, on the right leads to one */
    uint8_t phoneme;
    uint8_t right;
    uint8_t kind;        /* StepKind */
    bool held;           /* of a drawn-out word, whose spelling is only a hint of its sound */
    bool follows_clause; /* of a pause */
    uint32_t word;
    float entry_cost;
    NodeRange next; /* those of them follow it whose `left` and `phoneme` continue it */
} Node;

typedef struct {
    Node *nodes;
    size_t node_count;
    NodeRange *gaps; /* those of a gap's nodes follow it whose `left` is PH_REST */
    size_t word_count;
} Graph;

bool graph_build(Graph *graph, const Triphones *triphones, const Script *script, GError **error);

void graph_clear(Graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_clear)
