#include "align/beam.h"

#include "base/error.h"

/* More than a word costs that fits tolerably, so that the transcript is trusted before a guess. */
static const Cost STRAY_FRAME_COST = 34;
/* More than a word costs that fits well, or a held word would swallow the words after it. */
static const Cost HELD_FRAME_COST = 22;
static const Cost CRY_FRAME_COST = 10;
/* Of a phoneme that is over in two frames. */
static const Cost HASTE_COST = 40;
/* So that no one odd sound decides anything. */
static const Cost MOST_FRAME_COST = 72;

bool beam_init(Beam *beam, const Graph *graph, Cost width, GError **error)
{
    *beam = (Beam){
        .graph = graph,
        .live = g_try_new(Live, graph->node_count),
        .live_slots = g_try_new0(uint32_t, graph->node_count),
        .sleepers = g_try_new(Hypothesis, graph->word_count + 1),
        .width = width,
    };
    if (!beam->live || !beam->live_slots || !beam->sleepers)
        return fail_for_memory(error);
    for (size_t gap = 0; gap <= graph->word_count; gap++)
        beam->sleepers[gap] = NO_HYPOTHESIS;
    return true;
}

void beam_clear(Beam *beam)
{
    g_clear_pointer(&beam->live, g_free);
    g_clear_pointer(&beam->live_slots, g_free);
    g_clear_pointer(&beam->sleepers, g_free);
    history_clear(&beam->history);
}

Hypothesis beam_strayer(const Beam *beam, size_t gap)
{
    Hypothesis hypothesis = hypothesis_plus(beam->sleepers[gap], beam->strayed);
    const uint32_t slot = beam->live_slots[beam->graph->gaps[gap].stray];
    for (size_t state = 1; slot && state <= STATE_COUNT; state++)
        hypothesis = hypotheses_meet(hypothesis, beam->live[slot - 1].hypotheses[state]);
    return hypothesis;
}

void beam_wake(Beam *beam, size_t gap, Hypothesis hypothesis, Cost lag)
{
    Hypothesis *last = &beam_open(beam, beam->graph->gaps[gap].stray)->hypotheses[STATE_COUNT];
    *last = hypotheses_meet(*last, hypothesis);
    last->hope = MIN(last->hope, beam->lead + lag);
}

static Cost least_spoken_cost(const Frame *frame)
{
    Cost least = MOST_FRAME_COST;
    for (Phoneme phoneme = PH_REST + 1; phoneme < PHONEME_COUNT; phoneme++)
        least = MIN(least, frame_cost(frame, phoneme));
    return least;
}

static Cost least_cry_cost(const Frame *frame)
{
    Cost least = frame_cost(frame, PH_HH);
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++)
        if (phoneme_is_vowel(phoneme))
            least = MIN(least, frame_cost(frame, phoneme));
    return least;
}

/* The most that the frame costs in the node, however ill its own phoneme fits. */
static inline Cost ceiling_of(const Node *node, const Frame *frame, Cost stray_cost)
{
    switch (node->sound) {
    case SOUND_HELD:
        return least_spoken_cost(frame) + HELD_FRAME_COST;
    case SOUND_CRY:
        return MIN(least_cry_cost(frame) + CRY_FRAME_COST, stray_cost);
    case SOUND_STRAY:
        return stray_cost;
    default:
        return MOST_FRAME_COST;
    }
}

/* Returns its least hope. */
static inline Cost advance_node(Live *live, const Cost *costs)
{
    Hypothesis *hypotheses = live->hypotheses;
    const Hypothesis hasty = hypothesis_plus(hypotheses[1], HASTE_COST);
    hypotheses[3] = hypotheses_meet(hypotheses_meet(hypotheses[3], hypotheses[2]), hasty);
    hypotheses[2] = hypotheses_meet(hypotheses[2], hypotheses[1]);
    hypotheses[1] = hypotheses_meet(hypotheses[1], hypotheses[0]);
    hypotheses[0] = NO_HYPOTHESIS;
    Cost least = COST_DEAD;
    for (size_t state = 0; state < STATE_COUNT; state++) {
        hypotheses[1 + state] = hypothesis_plus(hypotheses[1 + state], costs[state]);
        least = MIN(least, hypotheses[1 + state].hope);
    }
    return least;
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
        const Cost ceiling = ceiling_of(node, frame, stray_cost);
        Cost costs[STATE_COUNT];
        for (size_t state = 0; state < STATE_COUNT; state++)
            costs[state] = MIN(frame->costs[state][node->phoneme], ceiling);
        const Cost least = advance_node(live, costs);
        beam->lead = MIN(beam->lead, least);
        if (least <= limit) {
            i++;
            continue;
        }
        if (node->sound == SOUND_STRAY)
            beam->sleepers[node->word] =
                hypothesis_plus(beam_strayer(beam, node->word), -beam->strayed);
        const Live *last = &beam->live[--beam->live_count];
        beam->live_slots[last->node] = (uint32_t)i + 1;
        beam->live_slots[live->node] = 0;
        *live = *last;
    }
}

static void renumber(const History *history, Hypothesis *hypotheses, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hypotheses[i].history = history_renumber(history, hypotheses[i].history);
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
            history_keep(history, beam->live[i].hypotheses[state].history);
    for (size_t gap = 0; gap < gap_count; gap++)
        history_keep(history, beam->sleepers[gap].history);
    if (!history_sweep(history, beam->live_count + gap_count, error))
        return false;
    for (size_t i = 0; i < beam->live_count; i++)
        renumber(history, beam->live[i].hypotheses, 1 + STATE_COUNT);
    renumber(history, beam->sleepers, gap_count);
    return true;
}
