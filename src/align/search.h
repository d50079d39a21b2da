/* A Viterbi beam search for the best path through a transcript's graph. It takes the costs of
 * frames, and knows nothing of where they came from. */
#pragma once

#include "align/graph.h"

typedef struct Search Search;

/* These fail only for lack of memory. The graph must outlive the search. */
Search *search_new(const Graph *graph, size_t frame_count, GError **error);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* Goes on as far as the first `ready_count` of all the frames allow. */
bool search_advance(Search *search, const Frame *frames, size_t ready_count, GError **error);

/* Once all frames were ready. The path covers them, whatever they hold, at that `cost`. */
GArray *search_finish(Search *search, Cost *cost);

/* All of that at once. */
GArray *search_graph(const Graph *graph, const Frame *frames, size_t frame_count, GError **error);
