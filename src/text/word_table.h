/* The small English tables in models/. A row gives the phrases (see phrases.h) of a key. */
#pragma once

typedef enum { TABLE_VOCABULARY, TABLE_ABBREVIATIONS, TABLE_UNITS } WordTable;

/* The phrases of `key` followed by `suffix`, or NULL. The caller's to g_free. */
char *word_table_find(WordTable table, const char *key, const char *suffix);
