#include "align/graph.h"

#include "base/error.h"

static const Cost PAUSE_COST = 64;
static const Cost CLAUSE_PAUSE_COST = 16;
static const Cost STRAY_COST = 130;
static const Cost DIRECTED_STRAY_COST = 30;
static const Cost VARIANT_COST = 24;
static const Cost WORD_SKIP_COST = 120;
static const Cost PHONEME_SKIP_COST = 75;
/* A held word fits any sound, so it must not be a cheap way out of skipping. */
static const Cost HELD_WORD_COST = 60;
/* So that a speaker's label is heard only where it is clearly spoken. */
static const Cost LABEL_COST = 60;

enum { MOST_GAP_NODES = 3 };

static void add_gap(Graph *graph, const Transcription *transcription, uint32_t word)
{
    const bool is_inner = word > 0 && word < transcription->word_count;
    const bool follows_clause = !is_inner || transcription->words[word - 1].ends_clause;
    const uint32_t stray = (uint32_t)graph->node_count;
    const bool is_directed = transcription_directs_before(transcription, word);
    Cost stray_cost = is_directed ? DIRECTED_STRAY_COST : STRAY_COST;
    Cost pause_cost = follows_clause ? CLAUSE_PAUSE_COST : PAUSE_COST;
    if (graph->licence != LICENCE_TO_STRAY)
        stray_cost = COST_FORBIDDEN;
    if (graph->licence == LICENCE_NONE)
        pause_cost = COST_FORBIDDEN;
    graph->gaps[word] = (Gap){stray, COST_FORBIDDEN, follows_clause};
    graph->nodes[graph->node_count++] =
        (Node){STEP_STRAY, PH_REST, true, SOUND_STRAY, word, stray + 1, stray_cost};
    if (is_directed)
        graph->nodes[graph->node_count++] =
            (Node){STEP_STRAY, PH_REST, true, SOUND_CRY, word, stray + 2, stray_cost};
    graph->nodes[graph->node_count++] =
        (Node){STEP_PAUSE, PH_REST, true, SOUND_PHONEME, word, 0, pause_cost};
}

static void add_word(Graph *graph, const Transcription *transcription, uint32_t index)
{
    const TranscribedWord *word = &transcription->words[index];
    size_t last_start = graph->node_count - 1;
    for (size_t variant = 0; variant < word->pronunciation_count; variant++) {
        const Pronunciation *way = &word->pronunciations[variant];
        const size_t start = graph->node_count;
        for (size_t i = 0; i < way->length; i++)
            graph->nodes[graph->node_count++] = (Node){
                .kind = STEP_WORD,
                .phoneme = way->phonemes[i],
                .leads_to_gap = i + 1 == way->length,
                .sound = word->drawn_out ? SOUND_HELD : SOUND_PHONEME,
                .word = index,
            };
        graph->nodes[start].entry_cost = (variant > 0 ? VARIANT_COST : 0) +
                                         (word->drawn_out ? HELD_WORD_COST : 0) +
                                         (word->is_label ? LABEL_COST : 0);
        graph->nodes[last_start].next_start = (uint32_t)start;
        last_start = start;
    }
    const Cost skip_cost =
        WORD_SKIP_COST + PHONEME_SKIP_COST * (Cost)word->pronunciations[0].length;
    if (graph->licence == LICENCE_TO_STRAY)
        graph->gaps[index].skip_cost = word->is_label ? 0 : MIN(skip_cost, LEAP_COST);
}

bool graph_build(Graph *graph, const Transcription *transcription, Licence licence, GError **error)
{
    size_t node_count = MOST_GAP_NODES * (transcription->word_count + 1);
    for (size_t word = 0; word < transcription->word_count; word++)
        for (size_t variant = 0; variant < transcription->words[word].pronunciation_count;
             variant++)
            node_count += transcription->words[word].pronunciations[variant].length;
    *graph = (Graph){
        .nodes = g_try_new(Node, node_count),
        .gaps = g_try_new(Gap, transcription->word_count + 1),
        .word_count = transcription->word_count,
        .licence = licence,
    };
    if (!graph->nodes || !graph->gaps)
        return fail_for_memory(error);
    for (uint32_t word = 0; word <= transcription->word_count; word++) {
        add_gap(graph, transcription, word);
        if (word < transcription->word_count)
            add_word(graph, transcription, word);
    }
    return true;
}

void graph_clear(Graph *graph)
{
    g_clear_pointer(&graph->nodes, g_free);
    g_clear_pointer(&graph->gaps, g_free);
}
