#include "align/search.h"

#include "align/beam.h"

/* Of a word that the recording cuts off. */
static const Cost CUT_OFF_COST = 100;
static const Cost WIDTH = 900;
/* Of a woken path. With less, some of the many would take the lead by chance. */
static const Cost WAKING_LAG = 600;
/* The leader is lost when its frames have cost LOST_COST more than TOLERABLE_FRAME_COST each. */
static const Cost TOLERABLE_FRAME_COST = 12;
static const Cost LOST_COST = 400;

enum { MOST_LIVE_NODES = 2000, NEAR_WORDS = 64, BREATH_FRAMES = 12, BREATH_LEAD_FRAMES = 6 };

/* The best path that has reached a gap in a frame. */
typedef struct {
    uint32_t frame; /* counted from 1 */
    Hypothesis hypothesis;
} Arrival;

struct Search {
    Beam beam;
    size_t frame_count;
    size_t next_frame;
    Arrival *arrivals;
    Cost doubt;
    size_t lost_count;
    size_t resting_frames; /* in a row, up to BREATH_LEAD_FRAMES ahead */
};

static void reach_gap(Search *search, size_t gap, Hypothesis hypothesis, size_t frame)
{
    Beam *beam = &search->beam;
    const Graph *graph = beam->graph;
    for (; beam_holds(beam, hypothesis);
         hypothesis = hypothesis_plus(hypothesis, graph->gaps[gap++].skip_cost)) {
        Arrival *arrival = &search->arrivals[gap];
        const Hypothesis earlier =
            arrival->frame == frame + 1 ? arrival->hypothesis : NO_HYPOTHESIS;
        if (earlier.cost <= hypothesis.cost && earlier.hope <= hypothesis.hope)
            return;
        *arrival = (Arrival){(uint32_t)frame + 1, hypotheses_meet(earlier, hypothesis)};
        uint32_t node = graph->gaps[gap].stray;
        do {
            beam_enter(beam, node, hypothesis);
            node = graph->nodes[node].next_start;
        } while (node);
    }
}

static void leave_nodes(Search *search, size_t frame)
{
    Beam *beam = &search->beam;
    for (size_t i = 0, count = beam->live_count; i < count; i++) {
        Hypothesis hypothesis = beam->live[i].hypotheses[STATE_COUNT];
        if (!beam_holds(beam, hypothesis))
            continue;
        const uint32_t index = beam->live[i].node;
        const Node *node = &beam->graph->nodes[index];
        hypothesis.history =
            history_add(&beam->history, (Record){hypothesis.history, index, (uint32_t)frame});
        if (node->leads_to_gap)
            reach_gap(search, node->word + (node->kind == STEP_WORD), hypothesis, frame);
        else
            beam_enter(beam, index + 1, hypothesis);
    }
}

static size_t leading_word(const Beam *beam)
{
    for (const Live *live = beam->live; live < beam->live + beam->live_count; live++)
        for (size_t state = 1; state <= STATE_COUNT; state++)
            if (live->hypotheses[state].hope == beam->lead)
                return beam->graph->nodes[live->node].word;
    return 0;
}

typedef enum { WAKE_CLAUSES, WAKE_ALL } Waking;

/* Gives the gaps around the leader a chance: to the paths that were left behind in them, and to
 * those that leap there from an earlier one. */
static void wake_gaps(Beam *beam, size_t reach_words, Waking waking)
{
    const Graph *graph = beam->graph;
    const size_t centre = leading_word(beam);
    const size_t last = MIN(centre + reach_words, graph->word_count);
    Hypothesis leaper = NO_HYPOTHESIS;
    for (size_t gap = centre - MIN(centre, reach_words); gap <= last; gap++) {
        const Hypothesis own = beam_strayer(beam, gap);
        const Hypothesis best = hypotheses_meet(own, leaper);
        if (best.cost < COST_DEAD / 2 && (waking == WAKE_ALL || graph->gaps[gap].follows_clause))
            beam_wake(beam, gap, best, WAKING_LAG);
        leaper = hypotheses_meet(leaper, hypothesis_plus(own, LEAP_COST));
    }
}

/* Every second time it looks twice as far, every fourth time four times as far, and so on. So it
 * finds any place in the end, at little cost. */
static void recover_if_lost(Search *search, Cost frame_cost)
{
    search->doubt = MAX(search->doubt + frame_cost - TOLERABLE_FRAME_COST, 0);
    if (search->doubt < LOST_COST)
        return;
    search->doubt = 0;
    search->lost_count++;
    wake_gaps(&search->beam, NEAR_WORDS * (search->lost_count & -search->lost_count), WAKE_ALL);
}

/* Passages are cut and added at pauses, so the first words after one are not lost. */
static void wake_after_breath(Search *search, const Frame *coming)
{
    if (frame_cost(coming, PH_REST) == 0) {
        search->resting_frames++;
        return;
    }
    if (search->resting_frames >= BREATH_FRAMES)
        wake_gaps(&search->beam, NEAR_WORDS, WAKE_CLAUSES);
    search->resting_frames = 0;
}

static Cost cost_of_skipping_from(const Graph *graph, size_t word)
{
    const Cost most = graph->licence == LICENCE_TO_STRAY ? LEAP_COST : COST_FORBIDDEN;
    Cost cost = 0;
    for (; word < graph->word_count && cost < most; word++)
        cost += graph->gaps[word].skip_cost;
    return MIN(cost, most);
}

/* A recording may be cut off anywhere, so any path may end, at a cost for what it has left. */
static RecordId finish(Beam *beam, size_t frame_count, Cost *cost)
{
    const Graph *graph = beam->graph;
    for (size_t gap = 0; gap <= graph->word_count; gap++)
        if (beam->sleepers[gap].cost < COST_DEAD)
            beam_wake(beam, gap, beam_strayer(beam, gap), 0);
    Cost least = INT32_MAX;
    Record best = {0};
    for (const Live *live = beam->live; live < beam->live + beam->live_count; live++) {
        const Node *node = &graph->nodes[live->node];
        const bool is_word = node->kind == STEP_WORD;
        Cost left = cost_of_skipping_from(graph, node->word + is_word);
        if (is_word && !node->leads_to_gap)
            left += CUT_OFF_COST + graph->gaps[node->word].skip_cost / 2;
        for (size_t state = 1; state <= STATE_COUNT; state++) {
            if (live->hypotheses[state].cost + left < least) {
                least = live->hypotheses[state].cost + left;
                best = (Record){live->hypotheses[state].history, live->node, (uint32_t)frame_count};
            }
        }
    }
    *cost = least;
    return history_add(&beam->history, best);
}

Search *search_new(const Graph *graph, size_t frame_count, GError **error)
{
    g_autoptr(Search) search = g_new0(Search, 1);
    search->frame_count = frame_count;
    search->arrivals = g_new0(Arrival, graph->word_count + 1);
    /* A path that cannot stray has no way to recover, so none is given up. */
    const Cost width = graph->licence == LICENCE_TO_STRAY ? WIDTH : COST_FORBIDDEN / 2;
    if (!beam_init(&search->beam, graph, width, error) || !beam_make_room(&search->beam, error))
        return NULL;
    reach_gap(search, 0, (Hypothesis){0, 0, START_RECORD}, 0);
    return g_steal_pointer(&search);
}

void search_free(Search *search)
{
    if (!search)
        return;
    beam_clear(&search->beam);
    g_free(search->arrivals);
    g_free(search);
}

bool search_advance(Search *search, const Frame *frames, size_t ready_count, GError **error)
{
    Beam *beam = &search->beam;
    for (; search->next_frame < search->frame_count; search->next_frame++) {
        const size_t frame = search->next_frame;
        const size_t coming = MIN(frame + BREATH_LEAD_FRAMES, search->frame_count - 1);
        if (coming >= ready_count)
            break;
        leave_nodes(search, frame);
        const Cost last_lead = beam->lead;
        beam_advance(beam, &frames[frame]);
        if (beam->graph->licence == LICENCE_TO_STRAY) {
            /* Where nothing fits, woken paths never fall behind, so they are sent back to sleep. */
            beam->width = beam->live_count > MOST_LIVE_NODES ? WAKING_LAG / 2 : WIDTH;
            recover_if_lost(search, beam->lead - last_lead);
            wake_after_breath(search, &frames[coming]);
        }
        if (!beam_make_room(beam, error))
            return false;
    }
    return true;
}

GArray *search_finish(Search *search, Cost *cost)
{
    Beam *beam = &search->beam;
    return history_path(&beam->history, beam->graph, finish(beam, search->frame_count, cost));
}

GArray *search_graph(const Graph *graph, const Frame *frames, size_t frame_count, GError **error)
{
    g_autoptr(Search) search = search_new(graph, frame_count, error);
    Cost cost;
    return search && search_advance(search, frames, frame_count, error)
               ? search_finish(search, &cost)
               : NULL;
}
