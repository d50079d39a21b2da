/* The small tables of words in models/. Each file's head says what its rows hold. */
#pragma once

typedef enum { TABLE_VOCABULARY, TABLE_ABBREVIATIONS, TABLE_UNITS, TABLE_FOREIGN_WORDS } WordTable;

/* The rest of the row that starts with `head`, `tail` and a tab, or NULL. The caller's to g_free.
 */
char *word_table_find(WordTable table, const char *head, const char *tail);
