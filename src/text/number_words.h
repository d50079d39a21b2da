/* Whole numbers in English words. Each function appends choices in the notation of phrases.h, and
 * takes a string of ASCII digits. */
#pragma once

#include <glib.h>

/* How many: "two thousand four hundred eighteen". */
void number_append_quantity(GString *phrases, const char *digits);

/* A number that may also be a year, a time or a name: "twenty four eighteen", "two four one eight".
 */
void number_append_any(GString *phrases, const char *digits);

void number_append_ordinal(GString *phrases, const char *digits);

/* One by one, with "zero" or "oh" for 0. */
void number_append_digits(GString *phrases, const char *digits);

/* Two digits that follow an hour or a century: "oh five", "thirty", and `for_zero` for 00. */
void number_append_pair(GString *phrases, const char *digits, const char *for_zero);
