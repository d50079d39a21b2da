/* Names a script's lines for the sheet that split writes, where the recording's stem no longer can.
 */
#pragma once

#include "input/sheet.h"

typedef enum {
    NAMES_STATED, /* in the name column */
    NAMES_IDS,    /* in the ID column */
    NAMES_MADE,   /* from the audio column, the ID or the first words; they need a column */
} NameSource;

typedef struct RowNames RowNames;

/* The script must outlive the result. */
RowNames *row_names_new(const Sheet *script);
void row_names_free(RowNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RowNames, row_names_free)

NameSource row_names_source(const RowNames *names);

/* The name of the script's next row; the caller's to g_free. One that is made does not depend on
 * where the row stands, so it outlasts changes to the rest of the script. */
char *row_names_next(RowNames *names, const GPtrArray *cells, const char *text);
