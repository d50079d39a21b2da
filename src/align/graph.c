#include "align/graph.h"

#include "base/error.h"

/* In the units of a score. */
static const float PAUSE_COST = 4.0F;
static const float CLAUSE_PAUSE_COST = 1.0F;
static const float STRAY_COST = 14.0F;
static const float DIRECTED_STRAY_COST = 4.0F;
static const float VARIANT_COST = 0.5F;
/* A held word fits any sound, so it must not be a cheap way out of skipping. */
static const float HELD_WORD_COST = 24.0F;

enum { GAP_NODES = 2 };

/* The phonemes that may stand beside a word. */
typedef struct {
    Phoneme phonemes[MAX_PRONUNCIATIONS + 1];
    size_t count;
} Contexts;

/* A word's nodes follow its gap's: first all that begin it, then the rest. The builder runs twice,
 * first with no `nodes`, to count them. */
typedef struct {
    const Triphones *triphones;
    const Script *script;
    Graph *graph;
    uint32_t word;
    Contexts before;
    Contexts after;
    uint32_t next_first_node;
    uint32_t next_later_node;
} Builder;

static Contexts only(Phoneme phoneme)
{
    return (Contexts){{phoneme}, 1};
}

/* Rest, and the ends of the neighbour's pronunciations that face the word. */
static Contexts contexts_of(const ScriptWord *neighbour, bool its_last)
{
    Contexts contexts = only(PH_REST);
    for (size_t i = 0; neighbour && i < neighbour->pronunciation_count; i++) {
        const Pronunciation *way = &neighbour->pronunciations[i];
        const Phoneme phoneme = way->phonemes[its_last ? way->length - 1 : 0];
        size_t known = 0;
        while (known < contexts.count && contexts.phonemes[known] != phoneme)
            known++;
        if (known == contexts.count)
            contexts.phonemes[contexts.count++] = phoneme;
    }
    return contexts;
}

static void add_gap(Builder *builder)
{
    Node *nodes = builder->graph->nodes;
    const uint32_t first = builder->next_first_node;
    builder->next_first_node += GAP_NODES;
    if (!nodes)
        return;
    const Script *script = builder->script;
    const bool is_last = builder->word == script->word_count;
    const bool directed = script_directs_before(script, builder->word);
    const bool is_inner = builder->word > 0 && !is_last;
    const bool follows_clause = is_inner && script->words[builder->word - 1].ends_clause;
    const float pause_cost = follows_clause ? CLAUSE_PAUSE_COST : PAUSE_COST;
    nodes[first] = (Node){
        .kind = STEP_PAUSE,
        .senones = triphones_find_bare(builder->triphones, PH_REST),
        .follows_clause = follows_clause,
        .word = builder->word,
        .entry_cost = is_inner ? pause_cost : 0,
    };
    nodes[first + 1] = (Node){
        .kind = STEP_STRAY,
        .word = builder->word,
        .entry_cost = directed ? DIRECTED_STRAY_COST : STRAY_COST,
    };
}

static WordPosition position_of(bool is_first, bool is_last)
{
    if (is_first)
        return is_last ? WORD_WHOLE : WORD_START;
    return is_last ? WORD_END : WORD_INSIDE;
}

/* One node for each pair of contexts. */
static void add_phoneme(Builder *builder, size_t variant, size_t index)
{
    const ScriptWord *word = &builder->script->words[builder->word];
    const Pronunciation *way = &word->pronunciations[variant];
    const bool is_first = index == 0;
    const bool is_last = index + 1 == way->length;
    const Contexts lefts = is_first ? builder->before : only(way->phonemes[index - 1]);
    const Contexts rights = is_last ? builder->after : only(way->phonemes[index + 1]);
    uint32_t *cursor = is_first ? &builder->next_first_node : &builder->next_later_node;
    const uint32_t first = *cursor;
    *cursor += (uint32_t)(lefts.count * rights.count);
    if (!builder->graph->nodes)
        return;

    const float word_cost =
        (variant > 0 ? VARIANT_COST : 0) + (word->drawn_out ? HELD_WORD_COST : 0);
    const size_t follower_count = index + 2 == way->length ? builder->after.count : 1;
    const NodeRange within = {builder->next_later_node,
                              builder->next_later_node + (uint32_t)follower_count};
    for (size_t i = 0; i < lefts.count * rights.count; i++) {
        const Triphone triphone = {lefts.phonemes[i / rights.count], way->phonemes[index],
                                   rights.phonemes[i % rights.count],
                                   position_of(is_first, is_last)};
        builder->graph->nodes[first + i] = (Node){
            .kind = STEP_WORD,
            .senones = triphones_find(builder->triphones, triphone),
            .left = (uint8_t)triphone.left,
            .phoneme = (uint8_t)triphone.phoneme,
            .right = (uint8_t)triphone.right,
            .held = word->drawn_out,
            .word = builder->word,
            .entry_cost = is_first ? word_cost : 0,
            .next = is_last ? builder->graph->gaps[builder->word + 1] : within,
        };
    }
}

static void add_word(Builder *builder)
{
    const ScriptWord *word = &builder->script->words[builder->word];
    const bool is_last = builder->word + 1 == builder->script->word_count;
    builder->before = contexts_of(builder->word > 0 ? word - 1 : NULL, true);
    builder->after = contexts_of(is_last ? NULL : word + 1, false);
    for (size_t variant = 0; variant < word->pronunciation_count; variant++)
        for (size_t index = 0; index < word->pronunciations[variant].length; index++)
            add_phoneme(builder, variant, index);
}

static void count_nodes(Builder *builder)
{
    uint32_t total = 0;
    for (builder->word = 0; builder->word <= builder->script->word_count; builder->word++) {
        builder->next_first_node = total;
        builder->next_later_node = 0;
        add_gap(builder);
        if (builder->word < builder->script->word_count)
            add_word(builder);
        builder->graph->gaps[builder->word] = (NodeRange){total, builder->next_first_node};
        total = builder->next_first_node + builder->next_later_node;
    }
    builder->graph->node_count = total;
}

bool graph_build(Graph *graph, const Triphones *triphones, const Script *script, GError **error)
{
    *graph = (Graph){
        .gaps = g_new(NodeRange, script->word_count + 1),
        .word_count = script->word_count,
    };
    Builder builder = {.triphones = triphones, .script = script, .graph = graph};
    count_nodes(&builder);
    graph->nodes = g_try_new(Node, graph->node_count);
    if (!graph->nodes)
        return fail_for_memory(error);
    for (builder.word = 0; builder.word <= script->word_count; builder.word++) {
        builder.next_first_node = graph->gaps[builder.word].first;
        builder.next_later_node = graph->gaps[builder.word].end;
        add_gap(&builder);
        if (builder.word < script->word_count)
            add_word(&builder);
    }
    return true;
}

void graph_clear(Graph *graph)
{
    g_clear_pointer(&graph->nodes, g_free);
    g_clear_pointer(&graph->gaps, g_free);
}
