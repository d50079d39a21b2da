#include "align/beam.h"

#include "base/error.h"

static const Cost WIDTH = 900;
/* More than a word costs that fits tolerably, so that the script is trusted before a guess. */
static const Cost STRAY_FRAME_COST = 30;
static const Cost HELD_FRAME_COST = 6;
/* Of a phoneme that is over in two frames. */
static const Cost HASTE_COST = 16;
/* So that no one odd sound decides anything. */
static const Cost MOST_FRAME_COST = 100;

bool beam_init(Beam *beam, const Graph *graph, GError **error)
{
    *beam = (Beam){
        .graph = graph,
        .live = g_try_new(Live, graph->node_count),
        .live_slots = g_try_new0(uint32_t, graph->node_count),
        .sleepers = g_try_new(Runner, graph->word_count + 1),
        /* A path that cannot stray has no way to recover, so none is given up. */
        .width = graph->licence == LICENCE_TO_STRAY ? WIDTH : COST_FORBIDDEN / 2,
    };
    if (!beam->live || !beam->live_slots || !beam->sleepers)
        return fail_for_memory(error);
    for (size_t gap = 0; gap <= graph->word_count; gap++)
        beam->sleepers[gap] = NO_RUNNER;
    return true;
}

void beam_clear(Beam *beam)
{
    g_clear_pointer(&beam->live, g_free);
    g_clear_pointer(&beam->live_slots, g_free);
    g_clear_pointer(&beam->sleepers, g_free);
    history_clear(&beam->history);
}

static inline Runner better(Runner one, Runner other)
{
    return other.cost < one.cost ? other : one;
}

Runner beam_strayer(const Beam *beam, size_t gap)
{
    Runner runner = beam->sleepers[gap];
    runner.cost += beam->strayed;
    const uint32_t slot = beam->live_slots[beam->graph->gaps[gap].stray];
    for (size_t state = 1; slot && state <= STATE_COUNT; state++)
        runner = better(runner, beam->live[slot - 1].runners[state]);
    return runner;
}

void beam_wake(Beam *beam, size_t gap, Runner runner, Cost lag)
{
    Runner *last = &beam_open(beam, beam->graph->gaps[gap].stray)->runners[STATE_COUNT];
    *last = better(*last, runner);
    last->pardon = MAX(last->pardon, last->cost - beam->lead - lag);
}

static Cost least_spoken_cost(const Frame *frame)
{
    uint8_t least = UINT8_MAX;
    for (size_t state = 0; state < STATE_COUNT; state++)
        for (size_t phoneme = PH_REST + 1; phoneme < PHONEME_COUNT; phoneme++)
            least = MIN(least, frame->costs[state][phoneme]);
    return least;
}

/* Returns its least cost, less pardon. */
static inline Cost advance_node(Live *live, const Cost *costs)
{
    Runner *runners = live->runners;
    Runner hasty = runners[1];
    hasty.cost += HASTE_COST;
    runners[3] = better(better(runners[3], runners[2]), hasty);
    runners[2] = better(runners[2], runners[1]);
    runners[1] = better(runners[1], runners[0]);
    runners[0] = NO_RUNNER;
    Cost least = COST_DEAD;
    for (size_t state = 0; state < STATE_COUNT; state++) {
        runners[1 + state].cost += costs[state];
        least = MIN(least, runners[1 + state].cost - runners[1 + state].pardon);
    }
    return least;
}

static void put_to_sleep(Beam *beam, size_t gap)
{
    Runner runner = beam_strayer(beam, gap);
    runner.cost -= beam->strayed;
    runner.pardon = 0;
    beam->sleepers[gap] = runner;
}

/* Prunes by the last frame's lead, so that one pass does it all. */
void beam_advance(Beam *beam, const Frame *frame)
{
    const Cost stray_cost = MIN(frame_cost(frame, PH_REST), STRAY_FRAME_COST);
    const Cost limit = beam->lead + beam->width + MOST_FRAME_COST;
    beam->strayed += stray_cost;
    beam->lead = COST_DEAD;
    for (size_t i = 0; i < beam->live_count;) {
        Live *live = &beam->live[i];
        const Node *node = &beam->graph->nodes[live->node];
        const Cost most = node->held ? least_spoken_cost(frame) + HELD_FRAME_COST : MOST_FRAME_COST;
        Cost costs[STATE_COUNT];
        for (size_t state = 0; state < STATE_COUNT; state++)
            costs[state] = node->kind == STEP_STRAY ? stray_cost
                                                    : MIN(frame->costs[state][node->phoneme], most);
        const Cost least = advance_node(live, costs);
        beam->lead = MIN(beam->lead, least);
        if (least <= limit) {
            i++;
            continue;
        }
        if (node->kind == STEP_STRAY)
            put_to_sleep(beam, node->word);
        const Live *last = &beam->live[--beam->live_count];
        beam->live_slots[last->node] = (uint32_t)i + 1;
        beam->live_slots[live->node] = 0;
        *live = *last;
    }
}

static void renumber(const History *history, Runner *runners, size_t count)
{
    for (size_t i = 0; i < count; i++)
        runners[i].history = history_renumber(history, runners[i].history);
}

bool beam_make_room(Beam *beam, GError **error)
{
    History *history = &beam->history;
    const size_t gap_count = beam->graph->word_count + 1;
    if (history_has_room(history, beam->live_count + 1))
        return true;
    history_begin_sweep(history);
    for (size_t i = 0; i < beam->live_count; i++)
        for (size_t state = 0; state <= STATE_COUNT; state++)
            history_keep(history, beam->live[i].runners[state].history);
    for (size_t gap = 0; gap < gap_count; gap++)
        history_keep(history, beam->sleepers[gap].history);
    if (!history_sweep(history, beam->live_count + gap_count, error))
        return false;
    for (size_t i = 0; i < beam->live_count; i++)
        renumber(history, beam->live[i].runners, 1 + STATE_COUNT);
    renumber(history, beam->sleepers, gap_count);
    return true;
}
