#include "text/word_table.h"

#include "base/embed.h"

#include <glib.h>
#include <string.h>

EMBED_FILE(VOCABULARY, "models/vocabulary.tsv");
EMBED_FILE(ABBREVIATIONS, "models/abbreviations.tsv");
EMBED_FILE(UNITS, "models/units.tsv");
EMBED_FILE(FOREIGN_WORDS, "models/foreign_words.tsv");

char *word_table_find(WordTable table, const char *head, const char *tail)
{
    const char *const tables[] = {VOCABULARY, ABBREVIATIONS, UNITS, FOREIGN_WORDS};
    g_autofree char *row_start = g_strconcat("\n", head, tail, "\t", NULL);
    const char *row = strstr(tables[table], row_start);
    if (!row)
        return NULL;
    const char *phrases = row + strlen(row_start);
    return g_strndup(phrases, strcspn(phrases, "\n"));
}
