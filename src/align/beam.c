#include "align/beam.h"

#include "base/error.h"

/* In the units of a score. */
static const float LEAST_WIDTH = 70.0F;
static const float MOST_WIDTH = 180.0F;
static const float WIDTH_PER_FRAME = 0.3F;
static const float SKETCHED_LAG = 22.0F;
static const float TRANSITION_WEIGHT = 0.35F;
static const float STRAY_FRAME_COST = 1.3F;
static const float HELD_FRAME_COST = 0.3F;

bool beam_init(Beam *beam, const Graph *graph, const AcousticModel *model, Scorer *scorer,
               GError **error)
{
    *beam = (Beam){
        .graph = graph,
        .model = model,
        .scorer = scorer,
        .live = g_try_new(Live, graph->node_count),
        .live_slots = g_try_new0(uint32_t, graph->node_count),
        .width = LEAST_WIDTH,
    };
    return (beam->live && beam->live_slots) || fail_for_memory(error);
}

void beam_clear(Beam *beam)
{
    g_clear_pointer(&beam->live, g_free);
    g_clear_pointer(&beam->live_slots, g_free);
    history_clear(&beam->history);
}

Live *beam_wake(Beam *beam, uint32_t node)
{
    if (beam->live_slots[node])
        return &beam->live[beam->live_slots[node] - 1];
    Live *live = &beam->live[beam->live_count++];
    beam->live_slots[node] = (uint32_t)beam->live_count;
    *live = (Live){.tokens = {DEAD_TOKEN, DEAD_TOKEN, DEAD_TOKEN, DEAD_TOKEN}, .node = node};
    const Node *woken = &beam->graph->nodes[node];
    if (woken->kind == STEP_WORD && !woken->held) {
        const Transitions *transitions = acoustic_model_transitions(beam->model, woken->phoneme);
        for (size_t state = 0; state < STATE_COUNT; state++) {
            live->stay[state] = TRANSITION_WEIGHT * transitions->log_stay[state];
            live->leave[1 + state] = TRANSITION_WEIGHT * transitions->log_leave[state];
        }
    }
    return live;
}

void beam_enter(Beam *beam, NodeRange range, Phoneme left, Phoneme phoneme, Token token)
{
    for (uint32_t index = range.first; index < range.end; index++) {
        const Node *node = &beam->graph->nodes[index];
        const float score = token.score - node->entry_cost;
        if (node->left != left || (left != PH_REST && node->phoneme != phoneme) ||
            score < -beam->width)
            continue;
        Token *entry = &beam_wake(beam, index)->tokens[0];
        if (score > entry->score)
            *entry = (Token){score, 0, token.history};
    }
}

static float best_score(const Live *live)
{
    float best = live->tokens[0].score;
    for (size_t state = 1; state <= STATE_COUNT; state++)
        best = MAX(best, live->tokens[state].score);
    return best;
}

/* Most paths are far behind and never catch up, so a sketch is good enough for them. */
static void bind_scores(Beam *beam, Live *live)
{
    const Node *node = &beam->graph->nodes[live->node];
    live->is_sketched = best_score(live) < -SKETCHED_LAG;
    for (size_t state = 0; state < STATE_COUNT; state++) {
        if (node->kind == STEP_STRAY)
            live->scores[state] = beam->stray_scores;
        else if (live->is_sketched)
            live->scores[state] = scorer_sketches(beam->scorer) +
                                  ((size_t)node->phoneme * STATE_COUNT + state) * LANE_COUNT;
        else
            live->scores[state] =
                scorer_senone(beam->scorer, node->phoneme, node->senones.of_state[state]);
    }
}

/* Returns the best score. */
static float score_frame(Beam *beam, size_t lane, float yardstick)
{
    beam->stray_scores[lane] = yardstick - STRAY_FRAME_COST;
    const float held_score = scorer_best_spoken(beam->scorer)[lane] - HELD_FRAME_COST;
    float best = -INFINITY;
    for (Live *live = beam->live; live < beam->live + beam->live_count; live++) {
        if (lane == 0 || !live->scores[0] ||
            (live->is_sketched && best_score(live) >= -SKETCHED_LAG))
            bind_scores(beam, live);
        const float least = beam->graph->nodes[live->node].held ? held_score : -INFINITY;
        for (size_t state = STATE_COUNT; state-- > 0;) {
            const float staying = live->tokens[1 + state].score + live->stay[state];
            const float arriving = live->tokens[state].score + live->leave[state];
            const Token *from = &live->tokens[state + (staying > arriving)];
            const float fit = MAX(live->scores[state][lane], least) - yardstick;
            const float score = MAX(staying, arriving) + fit;
            live->tokens[1 + state] = (Token){score, from->fit + fit, from->history};
            if (score > best) {
                best = score;
                beam->leader = live->node;
            }
        }
        live->tokens[0] = DEAD_TOKEN;
    }
    return best;
}

/* Amid other speech, words match by chance, and the path that waits for the real ones lags. */
static void adapt_width(Beam *beam)
{
    const StepKind kind = beam->graph->nodes[beam->leader].kind;
    const float change = WIDTH_PER_FRAME * (float)((kind == STEP_STRAY) - (kind == STEP_WORD));
    beam->width = CLAMP(beam->width + change, LEAST_WIDTH, MOST_WIDTH);
}

static void prune(Beam *beam, float best)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < beam->live_count; i++) {
        Live *live = &beam->live[i];
        for (size_t state = 1; state <= STATE_COUNT; state++)
            live->tokens[state].score -= best;
        if (best_score(live) < -beam->width) {
            beam->live_slots[live->node] = 0;
            continue;
        }
        if (kept_count < i) {
            beam->live[kept_count] = *live;
            beam->live_slots[live->node] = (uint32_t)kept_count + 1;
        }
        kept_count++;
    }
    beam->live_count = kept_count;
}

void beam_advance(Beam *beam, size_t frame, float yardstick)
{
    const float best = score_frame(beam, frame % LANE_COUNT, yardstick);
    adapt_width(beam);
    prune(beam, best);
}

bool beam_make_room(Beam *beam, size_t more_count, GError **error)
{
    const size_t needed = beam->live_count + more_count;
    if (history_has_room(&beam->history, needed))
        return true;
    history_begin_sweep(&beam->history);
    for (size_t i = 0; i < beam->live_count; i++)
        for (size_t state = 0; state <= STATE_COUNT; state++)
            history_keep(&beam->history, beam->live[i].tokens[state].history);
    if (!history_sweep(&beam->history, needed, error))
        return false;
    for (size_t i = 0; i < beam->live_count; i++) {
        for (size_t state = 0; state <= STATE_COUNT; state++) {
            Token *token = &beam->live[i].tokens[state];
            token->history = history_renumber(&beam->history, token->history);
        }
    }
    return true;
}

Token beam_end_step(Beam *beam, uint32_t node, Token token, size_t end_frame)
{
    const Record record = {token.history, node, (uint32_t)end_frame, token.fit};
    return (Token){token.score, 0, history_add(&beam->history, record)};
}
