/* The paths through a graph that are still worth following, moved on a frame at a time.
 *
 * A path that strays pays the same for a frame whichever gap it is in. So one that falls out of the
 * beam is not dropped but put to sleep, and can be woken at any later frame at its true cost. */
#pragma once

#include "align/history.h"

enum { COST_DEAD = 1 << 30 };

/* The best path into a state. */
typedef struct {
    Cost cost;
    Cost pardon; /* how much of the cost the beam overlooks, since the path was woken */
    RecordId history;
} Runner;

static const Runner NO_RUNNER = {COST_DEAD, 0, START_RECORD};

/* A node that some path is in, or about to enter. */
typedef struct {
    Runner runners[1 + STATE_COUNT]; /* the entry, then the states */
    uint32_t node;
} Live;

typedef struct {
    const Graph *graph;
    History history;
    Live *live; /* with room for every node */
    size_t live_count;
    uint32_t *live_slots; /* for each node, one more than its index in `live`; else 0 */
    Runner *sleepers;     /* for each gap, less `strayed` */
    Cost strayed;         /* what straying from the first frame on has cost */
    Cost width;
    Cost lead; /* the least cost, less pardon, of any path */
} Beam;

/* The beam needs beam_clear even if this fails. */
bool beam_init(Beam *beam, const Graph *graph, GError **error);
void beam_clear(Beam *beam);

static inline bool beam_holds(const Beam *beam, Runner runner)
{
    return runner.cost - runner.pardon <= beam->lead + beam->width;
}

/* Makes the node live, with no runners if it was not. */
static inline Live *beam_open(Beam *beam, uint32_t node)
{
    if (!beam->live_slots[node]) {
        beam->live[beam->live_count++] = (Live){{NO_RUNNER, NO_RUNNER, NO_RUNNER, NO_RUNNER}, node};
        beam->live_slots[node] = (uint32_t)beam->live_count;
    }
    return &beam->live[beam->live_slots[node] - 1];
}

static inline void beam_enter(Beam *beam, uint32_t node, Runner runner)
{
    runner.cost += beam->graph->nodes[node].entry_cost;
    if (!beam_holds(beam, runner))
        return;
    Runner *entry = &beam_open(beam, node)->runners[0];
    if (runner.cost < entry->cost)
        *entry = runner;
}

/* The best path that is straying in the gap, awake or asleep. */
Runner beam_strayer(const Beam *beam, size_t gap);

/* Puts a path into the gap's stray, with a pardon that leaves it no more than `lag` behind. */
void beam_wake(Beam *beam, size_t gap, Runner runner, Cost lag);

void beam_advance(Beam *beam, const Frame *frame);

/* Lets every live node, and one more, end a step. */
bool beam_make_room(Beam *beam, GError **error);
