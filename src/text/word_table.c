#include "text/word_table.h"

#include "base/embed.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

EMBED_FILE(VOCABULARY, "models/vocabulary.tsv");
EMBED_FILE(ABBREVIATIONS, "models/abbreviations.tsv");
EMBED_FILE(UNITS, "models/units.tsv");
EMBED_FILE(FOREIGN_WORDS, "models/foreign_words.tsv");

/* From each first cell of the table to the line break before the first row that has it. */
static void *index_rows(void *table)
{
    GHashTable *rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char *row = table; (row = strchr(row, '\n')); row++) {
        g_autofree char *cell = g_strndup(row + 1, strcspn(row + 1, "\t\n"));
        if (!g_hash_table_contains(rows, cell))
            g_hash_table_insert(rows, g_steal_pointer(&cell), row);
    }
    return rows;
}

char *word_table_find(WordTable table, const char *head, const char *tail)
{
    static const char *const TABLES[] = {VOCABULARY, ABBREVIATIONS, UNITS, FOREIGN_WORDS};
    static GOnce indexes[G_N_ELEMENTS(TABLES)];
    GHashTable *rows = g_once(&indexes[table], index_rows, (void *)(uintptr_t)TABLES[table]);
    g_autofree char *row_start = g_strconcat("\n", head, tail, "\t", NULL);
    g_autofree char *first_cell = g_strndup(row_start + 1, strcspn(row_start + 1, "\t"));
    const char *first_row = g_hash_table_lookup(rows, first_cell);
    const char *row = first_row ? strstr(first_row, row_start) : NULL;
    if (!row)
        return NULL;
    const char *phrases = row + strlen(row_start);
    return g_strndup(phrases, strcspn(phrases, "\n"));
}
