/* How an actor reads figures in English: amounts, ordinals, times, fractions, money and units. */
#pragma once

#include <stdbool.h>

typedef enum {
    FIGURE_ALONE,
    FIGURE_BEFORE_UNIT,  /* "1500 km" is no year */
    FIGURE_BEFORE_SCALE, /* in "$5 million", the dollars come later */
    FIGURE_IN_DATE,      /* "July 4" */
} FigureContext;

/* The phrases (see phrases.h) for a token's key, or NULL when it is no such figure. The caller's
 * to g_free. */
char *figure_phrases(const char *key, FigureContext context);

/* The phrases for a key such as "km" or "$" after the figure `amount`, or NULL when it is no unit.
 * The caller's to g_free. */
char *figure_unit(const char *key, const char *amount);

/* The currency symbol that leads a key, or NULL. The caller's to g_free. */
char *figure_currency(const char *key);

/* The value of an upper-case Roman numeral from I to XXXIX, or 0. */
unsigned figure_roman_value(const char *text);
