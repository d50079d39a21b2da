/* Text as declarations and shaders hold it: Windows-1252 with no escapes. Every result is the
 * caller's to g_free. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* UTF-8 `text` on one line, fit to stand between quotes. Words that Windows-1252 cannot hold are
 * transliterated. */
char *game_text_encode(const char *text);

/* The same in quotes. */
char *game_text_quote(const char *text);

/* The bytes of a string in a file as UTF-8, which an editor may have saved them in already. */
char *game_text_decode(const char *bytes);

/* Whether UTF-8 `text` has U+FFFD, which an editor that took a file for UTF-8 saves in place of
 * each letter outside ASCII. */
bool text_is_garbled(const char *text);

/* Turns each brace without a partner into a parenthesis, since the game counts them all. */
void game_text_balance_braces(char *bytes);

/* UTF-8 `text` with single spaces between its words and none around them. */
char *text_on_one_line(const char *text);
