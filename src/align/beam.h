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
    /* What the beam goes by: the least cost of the paths that met in this one, with what each was
     * let off when it was woken. */
    Cost hope;
    RecordId history;
} Hypothesis;

static const Hypothesis NO_HYPOTHESIS = {COST_DEAD, COST_DEAD, START_RECORD};

static inline Hypothesis hypothesis_plus(Hypothesis hypothesis, Cost cost)
{
    return (Hypothesis){hypothesis.cost + cost, hypothesis.hope + cost, hypothesis.history};
}

static inline Hypothesis hypotheses_meet(Hypothesis one, Hypothesis other)
{
    return (Hypothesis){MIN(one.cost, other.cost), MIN(one.hope, other.hope),
                        other.cost < one.cost ? other.history : one.history};
}

/* A node that some path is in, or about to enter. */
typedef struct {
    Hypothesis hypotheses[1 + STATE_COUNT]; /* the entry, then the states */
    uint32_t node;
} Live;

typedef struct {
    const Graph *graph;
    History history;
    Live *live; /* with room for every node */
    size_t live_count;
    uint32_t *live_slots; /* for each node, one more than its index in `live`; else 0 */
    Hypothesis *sleepers; /* for each gap, less `strayed` */
    Cost strayed;         /* what straying from the first frame on has cost */
    Cost width;           /* a path this far behind the lead is dropped */
    Cost lead;            /* the least hope of any path */
} Beam;

/* The beam needs beam_clear even if this fails. */
bool beam_init(Beam *beam, const Graph *graph, Cost width, GError **error);
void beam_clear(Beam *beam);

static inline bool beam_holds(const Beam *beam, Hypothesis hypothesis)
{
    return hypothesis.hope <= beam->lead + beam->width;
}

/* Makes the node live, with no hypotheses if it was not. */
static inline Live *beam_open(Beam *beam, uint32_t node)
{
    if (!beam->live_slots[node]) {
        beam->live[beam->live_count++] =
            (Live){{NO_HYPOTHESIS, NO_HYPOTHESIS, NO_HYPOTHESIS, NO_HYPOTHESIS}, node};
        beam->live_slots[node] = (uint32_t)beam->live_count;
    }
    return &beam->live[beam->live_slots[node] - 1];
}

static inline void beam_enter(Beam *beam, uint32_t node, Hypothesis hypothesis)
{
    hypothesis = hypothesis_plus(hypothesis, beam->graph->nodes[node].entry_cost);
    if (!beam_holds(beam, hypothesis))
        return;
    Hypothesis *entry = &beam_open(beam, node)->hypotheses[0];
    *entry = hypotheses_meet(*entry, hypothesis);
}

/* The best path that is straying in the gap, awake or asleep. */
Hypothesis beam_strayer(const Beam *beam, size_t gap);

/* Puts a path into the gap's stray, let off enough to be no more than `lag` behind. */
void beam_wake(Beam *beam, size_t gap, Hypothesis hypothesis, Cost lag);

void beam_advance(Beam *beam, const Frame *frame);

/* Lets every live node, and one more, end a step. */
bool beam_make_room(Beam *beam, GError **error);
