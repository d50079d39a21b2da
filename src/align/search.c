#include "align/search.h"

#include "align/beam.h"
#include "align/phoneme_loop.h"
#include "base/error.h"

/* In the units of a score. */
static const float FIRST_SKIP_COST = 4.0F;
static const float SKIP_COST = 12.0F;
static const float LEAP_COST = 40.0F;
static const float UNFINISHED_COST = 1.0F;

/* After straying or pausing this long, a path looks this far ahead for the end of a cut passage. */
enum { LOST_FRAMES = 48, BREATH_FRAMES = 12, LEAP_WORDS = 400 };

typedef struct {
    Beam beam;
    Token *gaps;      /* the paths that reach each gap in this frame */
    size_t first_gap; /* those outside first_gap to last_gap are dead */
    size_t last_gap;
} Search;

static void reach_gap(Search *search, size_t gap, Token token)
{
    if (token.score > search->gaps[gap].score)
        search->gaps[gap] = token;
    search->first_gap = MIN(search->first_gap, gap);
    search->last_gap = MAX(search->last_gap, gap);
}

static void leave_nodes(Search *search, size_t end_frame)
{
    Beam *beam = &search->beam;
    for (size_t i = 0, count = beam->live_count; i < count; i++) {
        const Live *live = &beam->live[i];
        Token token = live->tokens[STATE_COUNT];
        token.score += live->leave[STATE_COUNT];
        if (token.score < -beam->width)
            continue;
        token = beam_end_step(beam, live->node, token, end_frame);
        const Node *node = &beam->graph->nodes[live->node];
        if (node->right == PH_REST)
            reach_gap(search, node->word + (node->kind == STEP_WORD), token);
        else
            beam_enter(beam, node->next, node->phoneme, node->right, token);
    }
}

static void leave_gaps(Search *search)
{
    Beam *beam = &search->beam;
    Token skipping = DEAD_TOKEN;
    for (size_t gap = search->first_gap; gap <= beam->graph->word_count; gap++) {
        if (gap > search->last_gap && skipping.score < -beam->width)
            break;
        Token arrived = search->gaps[gap];
        search->gaps[gap] = DEAD_TOKEN;
        beam_enter(beam, beam->graph->gaps[gap], PH_REST, PH_REST,
                   arrived.score > skipping.score ? arrived : skipping);
        arrived.score -= FIRST_SKIP_COST;
        if (arrived.score > skipping.score)
            skipping = arrived;
        skipping.score -= SKIP_COST;
    }
    search->first_gap = SIZE_MAX;
    search->last_gap = 0;
}

static Token *last_token(Beam *beam, uint32_t node)
{
    return &beam_wake(beam, node)->tokens[STATE_COUNT];
}

static size_t frames_spent_in(Beam *beam, uint32_t node, size_t end_frame)
{
    return end_frame - beam->history.records[last_token(beam, node)->history].end_frame;
}

/* Lets a stray go on in any gap ahead, and a pause in any that follows a clause, for a cost that
 * the beam can bear. */
static void leap_from(Beam *beam, uint32_t origin)
{
    const Graph *graph = beam->graph;
    const Node *node = &graph->nodes[origin];
    Token token = *last_token(beam, origin);
    token.score -= LEAP_COST;
    const size_t last = MIN(node->word + LEAP_WORDS, graph->word_count);
    for (size_t gap = node->word + 1; gap <= last; gap++) {
        const uint32_t target = graph->gaps[gap].first + (origin - graph->gaps[node->word].first);
        if (node->kind == STEP_PAUSE && !graph->nodes[target].follows_clause)
            continue;
        Token *state = last_token(beam, target);
        if (token.score > state->score)
            *state = token;
    }
}

static void leap_if_due(Beam *beam, uint32_t last_leader, size_t end_frame)
{
    const StepKind kind = beam->graph->nodes[beam->leader].kind;
    if (kind == STEP_STRAY && frames_spent_in(beam, beam->leader, end_frame) % LOST_FRAMES == 0)
        leap_from(beam, beam->leader);
    else if (kind != STEP_PAUSE && beam->graph->nodes[last_leader].kind == STEP_PAUSE &&
             frames_spent_in(beam, last_leader, end_frame) >= BREATH_FRAMES)
        leap_from(beam, last_leader);
}

/* A recording may be cut off anywhere, so any path may end, at a cost for what it has left. */
static RecordId finish(Beam *beam, size_t frame_count)
{
    Token best = DEAD_TOKEN;
    uint32_t best_node = 0;
    for (const Live *live = beam->live; live < beam->live + beam->live_count; live++) {
        const Node *node = &beam->graph->nodes[live->node];
        const bool ends_word = node->kind == STEP_WORD && node->right == PH_REST;
        const size_t words_left = beam->graph->word_count - node->word - ends_word;
        const float cost =
            words_left ? fminf(FIRST_SKIP_COST + SKIP_COST * (float)words_left, LEAP_COST) : 0;
        for (size_t state = 1; state <= STATE_COUNT; state++) {
            Token token = live->tokens[state];
            token.score -= cost + (state < STATE_COUNT ? UNFINISHED_COST : 0);
            if (token.score > best.score) {
                best = token;
                best_node = live->node;
            }
        }
    }
    return beam_end_step(beam, best_node, best, frame_count).history;
}

static GArray *run(Search *search, size_t frame_count, GError **error)
{
    Beam *beam = &search->beam;
    for (size_t gap = 0; gap <= beam->graph->word_count; gap++)
        search->gaps[gap] = DEAD_TOKEN;
    PhonemeLoop loop;
    phoneme_loop_start(&loop, REPERTOIRE_SPEECH, 0);
    reach_gap(search, 0, (Token){0, 0, START_RECORD});
    for (size_t frame = 0; frame < frame_count; frame++) {
        if (frame % LANE_COUNT == 0)
            scorer_seek(beam->scorer, frame, EFFORT_QUICK);
        leave_nodes(search, frame);
        leave_gaps(search);
        if (!beam_make_room(beam, LEAP_WORDS + 1, error))
            return NULL;
        const uint32_t last_leader = beam->leader;
        beam_advance(beam, frame, phoneme_loop_advance(&loop, beam->scorer, (uint32_t)frame));
        leap_if_due(beam, last_leader, frame + 1);
    }
    return history_path(&beam->history, beam->graph, finish(beam, frame_count));
}

GArray *search_graph(const Graph *graph, const AcousticModel *model, Scorer *scorer,
                     size_t frame_count, GError **error)
{
    g_autofree Token *gaps = g_try_new(Token, graph->word_count + 1);
    if (!gaps) {
        fail_for_memory(error);
        return NULL;
    }
    Search search = {.gaps = gaps};
    GArray *path = beam_init(&search.beam, graph, model, scorer, error)
                       ? run(&search, frame_count, error)
                       : NULL;
    beam_clear(&search.beam);
    return path;
}
