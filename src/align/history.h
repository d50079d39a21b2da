/* The steps that the search's live paths have taken, as a tree whose dead branches are dropped. */
#pragma once

#include "align/graph.h"

typedef uint32_t RecordId;
enum { START_RECORD = 0 };

typedef struct {
    RecordId earlier;
    uint32_t node;
    uint32_t end_frame;
} Record;

typedef struct {
    Record *records;
    size_t count;
    size_t capacity;
    RecordId *new_ids; /* while dead branches are being dropped */
} History;

bool history_has_room(const History *history, size_t more_count);

/* To make room: history_begin_sweep, history_keep for every id in use, history_sweep, and then
 * history_renumber for each of those ids. */
void history_begin_sweep(History *history);
void history_keep(History *history, RecordId id);
bool history_sweep(History *history, size_t more_count, GError **error);
RecordId history_renumber(const History *history, RecordId id);

/* Needs room. */
static inline RecordId history_add(History *history, Record record)
{
    history->records[history->count] = record;
    return (RecordId)history->count++;
}

/* The path that ends with `last`. */
GArray *history_path(const History *history, const Graph *graph, RecordId last);

void history_clear(History *history);
