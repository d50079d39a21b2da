#include "text/foreign_words.h"

#include "text/word_table.h"

#include <string.h>

static char *find_row(const char *code, const char *key)
{
    g_autofree char *language = g_strconcat(code, " ", NULL);
    return word_table_find(TABLE_FOREIGN_WORDS, language, key);
}

bool foreign_words_add_row(GPtrArray *wordings, const char *code, const char *key)
{
    g_autofree char *row = find_row(code, key);
    g_auto(GStrv) texts = g_strsplit(row ? row : "", "|", -1);
    for (char **text = texts; *text; text++)
        g_ptr_array_add(wordings, g_strdup(*text));
    return row != NULL;
}

/* "z. B." is two tokens, and each takes one of the two words that "z.B." stands for. */
static bool add_half(GPtrArray *wordings, const char *code, const WrittenWord *first,
                     const WrittenWord *second, size_t half)
{
    if (!first || !second || !first->before_dot)
        return false;
    g_autofree char *key = g_strconcat(first->key, ".", second->key, NULL);
    g_autofree char *row = find_row(code, key);
    g_auto(GStrv) words = g_strsplit(row ? row : "", " ", 2);
    if (g_strv_length(words) != 2)
        return false;
    g_ptr_array_add(wordings, g_strdup(words[half]));
    return true;
}

void foreign_words_add(GPtrArray *wordings, const char *code, const WrittenWord *previous,
                       const WrittenWord *token, const WrittenWord *next)
{
    if (add_half(wordings, code, token, next, 0) || add_half(wordings, code, previous, token, 1))
        return;
    g_autofree char *dotted = token->before_dot ? g_strconcat(token->key, ".", NULL) : NULL;
    if (!dotted || !foreign_words_add_row(wordings, code, dotted))
        foreign_words_add_row(wordings, code, token->key);
}
