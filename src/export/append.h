/* The pieces that writers put files together from. None depends on the locale. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

void append_integer(GString *file, size_t number);

/* `before`, then a number with two decimals: 105 gives "1.05". */
void append_hundredths(GString *file, const char *before, uint32_t hundredths);

/* `before`, then a number from 0 to 1 with two decimals. */
void append_fraction(GString *file, const char *before, float fraction);

/* `before`, then a JSON string, or null for NULL. Bytes that are not UTF-8 become U+FFFD. */
void append_json_string(GString *file, const char *before, const char *text);

/* Starts the row of a JSON array's element, with a comma if one came before it. */
void append_json_row(GString *file);

/* The members "start" and "end", in seconds, after an opening brace. */
void append_json_span(GString *file, uint32_t start_cs, uint32_t end_cs);
