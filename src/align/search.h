/* A Viterbi beam search for the best path through a script's graph. */
#pragma once

#include "align/graph.h"
#include "align/scorer.h"

/* The path covers all `frame_count` frames, whatever they hold; only memory can run out. */
GArray *search_graph(const Graph *graph, const AcousticModel *model, Scorer *scorer,
                     size_t frame_count, GError **error);
