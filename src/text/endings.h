/* English endings, by which a known word gives its plural, possessive, tenses and contractions. */
#pragma once

#include "text/readings.h"

typedef enum { SOUND_FIXED, SOUND_OF_S, SOUND_OF_ED } EndingSound;

typedef struct {
    const char *written;
    const char *replaces; /* the stem's own letters: "y" for "ies" */
    EndingSound sound;
    const char *ways; /* for SOUND_FIXED */
} Ending;

/* The likeliest first. The last has no `written`. */
extern const Ending ENDINGS[];
extern const Ending *const POSSESSIVE;
extern const Ending *const PLURAL;

/* Those with an apostrophe do; the others only count on a stem that is known. */
bool ending_fits_any_word(const Ending *ending);

/* `key` without the ending, or NULL when it does not have it. The caller's to g_free. */
char *ending_stem(const Ending *ending, const char *key);

/* Makes each reading of a stem go on with the ending. */
void ending_append(const Ending *ending, Readings *readings);
