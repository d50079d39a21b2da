#include "align/history.h"

#include "base/error.h"

enum { LEAST_CAPACITY = 4096 };

bool history_has_room(const History *history, size_t more_count)
{
    return history->count + more_count <= history->capacity;
}

void history_begin_sweep(History *history)
{
    g_free(history->new_ids);
    history->new_ids = g_new0(RecordId, history->count + 1);
}

void history_keep(History *history, RecordId id)
{
    for (; id != START_RECORD && !history->new_ids[id]; id = history->records[id].earlier)
        history->new_ids[id] = id;
}

bool history_sweep(History *history, size_t more_count, GError **error)
{
    RecordId kept = START_RECORD + 1;
    for (size_t id = kept; id < history->count; id++) {
        if (!history->new_ids[id])
            continue;
        history->new_ids[id] = kept;
        history->records[kept] = history->records[id];
        history->records[kept].earlier = history->new_ids[history->records[id].earlier];
        kept++;
    }
    history->count = kept;
    /* With half of it free, sweeping costs a constant amount for each record. */
    const size_t capacity = MAX(2 * (kept + more_count), LEAST_CAPACITY);
    Record *records = g_try_renew(Record, history->records, capacity);
    if (!records)
        return fail_for_memory(error);
    history->records = records;
    history->capacity = capacity;
    history->records[START_RECORD] = (Record){0};
    return true;
}

RecordId history_renumber(const History *history, RecordId id)
{
    return history->new_ids[id];
}

GArray *history_path(const History *history, const Graph *graph, RecordId last)
{
    GArray *path = path_new();
    for (RecordId id = last; id != START_RECORD; id = history->records[id].earlier) {
        const Record *record = &history->records[id];
        const Node *node = &graph->nodes[record->node];
        const Step step = {
            .kind = node->kind,
            .phoneme = node->phoneme,
            .word = node->word,
            .start_frame = history->records[record->earlier].end_frame,
            .end_frame = record->end_frame,
        };
        g_array_append_val(path, step);
    }
    path_reverse_from(path, 0);
    return path;
}

void history_clear(History *history)
{
    g_clear_pointer(&history->records, g_free);
    g_clear_pointer(&history->new_ids, g_free);
}
