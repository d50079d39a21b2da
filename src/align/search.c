#include "align/search.h"

#include "align/history.h"
#include "align/phoneme_loop.h"
#include "base/error.h"

#include <math.h>

/* In the units of a score. */
static const float BEAM = 70.0F;
static const float TRANSITION_WEIGHT = 0.35F;
static const float STRAY_FRAME_COST = 1.3F;
static const float HELD_FRAME_COST = 0.3F;
static const float FIRST_SKIP_COST = 4.0F;
static const float SKIP_COST = 12.0F;
static const float LEAP_COST = 40.0F;

/* After straying or pausing this long, a path looks this far ahead for the end of a cut passage. */
enum { LOST_FRAMES = 48, BREATH_FRAMES = 12, LEAP_WORDS = 400 };

typedef struct {
    float score; /* against the best of the last frame */
    float fit;   /* of the step so far */
    RecordId history;
} Token;

static const Token DEAD = {-INFINITY, 0, START_RECORD};

/* A node that some path is in, or about to enter. */
typedef struct {
    Token tokens[1 + STATE_COUNT]; /* the entry, then the states */
    const float *scores[STATE_COUNT];
    float stay[STATE_COUNT];
    float leave[1 + STATE_COUNT];
    uint32_t node;
} Live;

typedef struct {
    const Graph *graph;
    const AcousticModel *model;
    Scorer *scorer;
    History history;
    Live *live; /* with room for every node, but used from the start */
    size_t live_count;
    uint32_t *live_slots; /* for each node, one more than its index in `live`; else 0 */
    Token *gaps;          /* the paths that reach each gap in this frame */
    size_t first_gap;     /* those outside first_gap to last_gap are dead */
    size_t last_gap;
    PhonemeLoop loop;
    float stray_scores[LANE_COUNT];
    uint32_t leader; /* the node of the best path */
} Search;

static void bind_scores(Search *search, Live *live)
{
    const Node *node = &search->graph->nodes[live->node];
    for (size_t state = 0; state < STATE_COUNT; state++)
        live->scores[state] =
            node->kind == STEP_STRAY
                ? search->stray_scores
                : scorer_senone(search->scorer, node->phoneme, node->senones.of_state[state]);
}

static Live *wake(Search *search, uint32_t node_index)
{
    if (search->live_slots[node_index])
        return &search->live[search->live_slots[node_index] - 1];
    Live *live = &search->live[search->live_count++];
    search->live_slots[node_index] = (uint32_t)search->live_count;
    *live = (Live){.tokens = {DEAD, DEAD, DEAD, DEAD}, .node = node_index};
    const Node *node = &search->graph->nodes[node_index];
    if (node->kind == STEP_WORD && !node->held) {
        const Transitions *transitions = acoustic_model_transitions(search->model, node->phoneme);
        for (size_t state = 0; state < STATE_COUNT; state++) {
            live->stay[state] = TRANSITION_WEIGHT * transitions->log_stay[state];
            live->leave[1 + state] = TRANSITION_WEIGHT * transitions->log_leave[state];
        }
    }
    return live;
}

/* Into those of `range` that follow `left`: any phoneme after a gap, else only `phoneme`. */
static void enter(Search *search, NodeRange range, Phoneme left, Phoneme phoneme, Token token)
{
    for (uint32_t index = range.first; index < range.end; index++) {
        const Node *node = &search->graph->nodes[index];
        const float score = token.score - node->entry_cost;
        if (node->left != left || (left != PH_REST && node->phoneme != phoneme) || score < -BEAM)
            continue;
        Token *entry = &wake(search, index)->tokens[0];
        if (score > entry->score)
            *entry = (Token){score, 0, token.history};
    }
}

static void reach_gap(Search *search, size_t gap, Token token)
{
    if (token.score > search->gaps[gap].score)
        search->gaps[gap] = token;
    search->first_gap = MIN(search->first_gap, gap);
    search->last_gap = MAX(search->last_gap, gap);
}

static void leave_gaps(Search *search)
{
    Token skipping = DEAD;
    for (size_t gap = search->first_gap;
         gap <= search->graph->word_count && (gap <= search->last_gap || skipping.score > -BEAM);
         gap++) {
        Token arrived = search->gaps[gap];
        search->gaps[gap] = DEAD;
        enter(search, search->graph->gaps[gap], PH_REST, PH_REST,
              arrived.score > skipping.score ? arrived : skipping);
        arrived.score -= FIRST_SKIP_COST;
        if (arrived.score > skipping.score)
            skipping = arrived;
        skipping.score -= SKIP_COST;
    }
    search->first_gap = SIZE_MAX;
    search->last_gap = 0;
}

/* Moves every path on by one frame, and returns the best score. */
static float advance(Search *search, size_t frame)
{
    const size_t lane = frame % LANE_COUNT;
    const float yardstick = phoneme_loop_advance(&search->loop, search->scorer, (uint32_t)frame);
    search->stray_scores[lane] = yardstick - STRAY_FRAME_COST;
    const float held_score = scorer_best_spoken(search->scorer)[lane] - HELD_FRAME_COST;
    float best = -INFINITY;
    for (Live *live = search->live; live < search->live + search->live_count; live++) {
        if (lane == 0 || !live->scores[0])
            bind_scores(search, live);
        const float least = search->graph->nodes[live->node].held ? held_score : -INFINITY;
        for (size_t state = STATE_COUNT; state-- > 0;) {
            const float staying = live->tokens[1 + state].score + live->stay[state];
            const float arriving = live->tokens[state].score + live->leave[state];
            const Token *from = &live->tokens[state + (staying > arriving)];
            const float fit = MAX(live->scores[state][lane], least) - yardstick;
            const float score = MAX(staying, arriving) + fit;
            live->tokens[1 + state] = (Token){score, from->fit + fit, from->history};
            if (score > best) {
                best = score;
                search->leader = live->node;
            }
        }
        live->tokens[0] = DEAD;
    }
    return best;
}

static void prune(Search *search, float best)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < search->live_count; i++) {
        Live *live = &search->live[i];
        float top = -INFINITY;
        for (size_t state = 1; state <= STATE_COUNT; state++) {
            live->tokens[state].score -= best;
            top = MAX(top, live->tokens[state].score);
        }
        if (top < -BEAM) {
            search->live_slots[live->node] = 0;
            continue;
        }
        if (kept_count < i) {
            search->live[kept_count] = *live;
            search->live_slots[live->node] = (uint32_t)kept_count + 1;
        }
        kept_count++;
    }
    search->live_count = kept_count;
}

static Token end_step(Search *search, uint32_t node, Token token, size_t end_frame)
{
    const Record record = {token.history, node, (uint32_t)end_frame, token.fit};
    return (Token){token.score, 0, history_add(&search->history, record)};
}

static void leave_nodes(Search *search, size_t end_frame)
{
    for (size_t i = 0, count = search->live_count; i < count; i++) {
        const Live *live = &search->live[i];
        Token token = live->tokens[STATE_COUNT];
        token.score += live->leave[STATE_COUNT];
        if (token.score < -BEAM)
            continue;
        token = end_step(search, live->node, token, end_frame);
        const Node *node = &search->graph->nodes[live->node];
        if (node->right == PH_REST)
            reach_gap(search, node->word + (node->kind == STEP_WORD), token);
        else
            enter(search, node->next, node->phoneme, node->right, token);
    }
}

static Token *last_token(Search *search, uint32_t node)
{
    return &wake(search, node)->tokens[STATE_COUNT];
}

static size_t frames_spent_in(Search *search, uint32_t node, size_t end_frame)
{
    return end_frame - search->history.records[last_token(search, node)->history].end_frame;
}

/* Lets a stray go on in any gap ahead, and a pause in any that follows a clause, for a cost that
 * the beam can bear. */
static void leap_from(Search *search, uint32_t origin)
{
    const Graph *graph = search->graph;
    const Node *node = &graph->nodes[origin];
    Token token = *last_token(search, origin);
    token.score -= LEAP_COST;
    const size_t last = MIN(node->word + LEAP_WORDS, graph->word_count);
    for (size_t gap = node->word + 1; gap <= last; gap++) {
        const uint32_t target = graph->gaps[gap].first + (origin - graph->gaps[node->word].first);
        if (node->kind == STEP_PAUSE && !graph->nodes[target].follows_clause)
            continue;
        Token *state = last_token(search, target);
        if (token.score > state->score)
            *state = token;
    }
}

static void leap_if_due(Search *search, uint32_t last_leader, size_t end_frame)
{
    const Node *nodes = search->graph->nodes;
    if (nodes[search->leader].kind == STEP_STRAY &&
        frames_spent_in(search, search->leader, end_frame) % LOST_FRAMES == 0)
        leap_from(search, search->leader);
    else if (nodes[last_leader].kind == STEP_PAUSE && nodes[search->leader].kind != STEP_PAUSE &&
             frames_spent_in(search, last_leader, end_frame) >= BREATH_FRAMES)
        leap_from(search, last_leader);
}

static bool make_history_room(Search *search, GError **error)
{
    const size_t needed = search->live_count + LEAP_WORDS + 1;
    if (history_has_room(&search->history, needed))
        return true;
    history_begin_sweep(&search->history);
    for (size_t i = 0; i < search->live_count; i++)
        for (size_t state = 0; state <= STATE_COUNT; state++)
            history_keep(&search->history, search->live[i].tokens[state].history);
    if (!history_sweep(&search->history, needed, error))
        return false;
    for (size_t i = 0; i < search->live_count; i++) {
        for (size_t state = 0; state <= STATE_COUNT; state++) {
            Token *token = &search->live[i].tokens[state];
            token->history = history_renumber(&search->history, token->history);
        }
    }
    return true;
}

/* A recording may be cut off anywhere, so any path may end, at a cost for what it has left. */
static RecordId finish(Search *search, size_t frame_count)
{
    Token best = DEAD;
    uint32_t best_node = 0;
    for (const Live *live = search->live; live < search->live + search->live_count; live++) {
        const Node *node = &search->graph->nodes[live->node];
        const bool ends_word = node->kind == STEP_WORD && node->right == PH_REST;
        const size_t words_left = search->graph->word_count - node->word - ends_word;
        const float cost =
            words_left ? fminf(FIRST_SKIP_COST + SKIP_COST * (float)words_left, LEAP_COST) : 0;
        for (size_t state = 1; state <= STATE_COUNT; state++) {
            Token token = live->tokens[state];
            token.score -= cost + (state < STATE_COUNT ? 1.0F : 0);
            if (token.score > best.score) {
                best = token;
                best_node = live->node;
            }
        }
    }
    return end_step(search, best_node, best, frame_count).history;
}

static GArray *run(Search *search, size_t frame_count, GError **error)
{
    for (size_t gap = 0; gap <= search->graph->word_count; gap++)
        search->gaps[gap] = DEAD;
    phoneme_loop_start(&search->loop, REPERTOIRE_SPEECH, 0);
    reach_gap(search, 0, (Token){0, 0, START_RECORD});
    for (size_t frame = 0; frame < frame_count; frame++) {
        if (frame % LANE_COUNT == 0)
            scorer_seek(search->scorer, frame);
        leave_nodes(search, frame);
        leave_gaps(search);
        if (!make_history_room(search, error))
            return NULL;
        const uint32_t last_leader = search->leader;
        const float best = advance(search, frame);
        leap_if_due(search, last_leader, frame + 1);
        prune(search, best);
    }
    return history_path(&search->history, search->graph, finish(search, frame_count));
}

GArray *search_graph(const Graph *graph, const AcousticModel *model, Scorer *scorer,
                     size_t frame_count, GError **error)
{
    g_autofree Live *live = g_try_new(Live, graph->node_count);
    g_autofree uint32_t *live_slots = g_try_new0(uint32_t, graph->node_count);
    g_autofree Token *gaps = g_try_new(Token, graph->word_count + 1);
    if (!live || !live_slots || !gaps) {
        fail_for_memory(error);
        return NULL;
    }
    Search search = {.graph = graph,
                     .model = model,
                     .scorer = scorer,
                     .live = live,
                     .live_slots = live_slots,
                     .gaps = gaps};
    GArray *path = run(&search, frame_count, error);
    history_clear(&search.history);
    return path;
}
