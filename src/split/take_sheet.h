/* The sheet that split writes: the script's rows, each with the place of its take. */
#pragma once

#include "input/sheet.h"
#include "split/row_mark.h"

enum { MAX_SCRIPT_ROWS = 20000 };

typedef struct {
    GPtrArray *cells; /* under the take sheet's header */
    char *name;
    const char *language;
    char *origin;       /* for messages: "script.xlsx:12" */
    RowMark mark;       /* whose `take` is the one that is wanted, unless that is the last */
    bool has_own_place; /* a user's recording and times, which stay */
    GError *fault;      /* why it has no take, or NULL */
} TakeRow;

typedef struct {
    char *folder; /* absolute; recordings are named from here */
    SheetHeader header;
    size_t script_width; /* the columns before this are the script's, or name its lines */
    char delimiter;
    bool has_byte_order_mark;
    GPtrArray *rows;      /* of TakeRow */
    GPtrArray *leftovers; /* of cells: earlier rows that the script lacks, and that are to stay */
    GPtrArray *conflicts; /* of const TakeRow: changed in the script and in the earlier sheet too */
} TakeSheet;

/* `path` is NULL for standard output. `language`, which may be NULL, chooses among a script's text
 * columns and is that of rows which name none. */
TakeSheet *take_sheet_new(const Sheet *script, const char *path, const char *language,
                          GError **error);
void take_sheet_free(TakeSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TakeSheet, take_sheet_free)

const char *take_sheet_cell(const TakeSheet *sheet, const GPtrArray *cells, Column column);
void take_sheet_set(const TakeSheet *sheet, GPtrArray *cells, Column column, const char *text);
const char *take_sheet_text(const TakeSheet *sheet, const TakeRow *row);

/* Whether the column at a position is one that split fills in. */
bool take_sheet_fills(const TakeSheet *sheet, int position);

/* Reads a take cell, of which an empty one is 0. */
bool take_sheet_read_take(const char *cell, unsigned *take, GError **error);

/* The digests of a RowMark, which do not mind how a spreadsheet writes times. */
uint32_t take_sheet_content(const TakeSheet *sheet, const GPtrArray *cells);
uint32_t take_sheet_place(const TakeSheet *sheet, const GPtrArray *cells);

/* Fills in the audio, start and end cells. `recording` is a path, or NULL to empty them. */
void take_sheet_put(const TakeSheet *sheet, TakeRow *row, const char *recording, uint32_t start_cs,
                    uint32_t end_cs);

GString *take_sheet_format(const TakeSheet *sheet);
