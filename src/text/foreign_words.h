/* Rewrites the abbreviations and other words that eSpeak NG would misread. */
#pragma once

#include "text/tokens.h"

/* Adds the texts that models/foreign_words.tsv has for a token, in the language with `code`, to an
 * array of char *. `previous` and `next` may be NULL. */
void foreign_words_add(GPtrArray *wordings, const char *code, const WrittenWord *previous,
                       const WrittenWord *token, const WrittenWord *next);

/* Adds the texts of one row, if there is such a row. */
bool foreign_words_add_row(GPtrArray *wordings, const char *code, const char *key);
