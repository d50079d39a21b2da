/* What a word's letters say by themselves, in any language. */
#pragma once

#include "text/readings.h"

/* The most letters that capitals have which are probably spelled out, which may be though they make
 * a word, and which may be at all. */
enum { LONGEST_LIKELY_INITIALISM = 3, LONGEST_KNOWN_INITIALISM = 4, LONGEST_INITIALISM = 6 };

/* Whether a letter is repeated as a held sound is written: "Nooo", but not "III" or "Schifffahrt".
 */
bool spelling_is_drawn_out(const char *text);

/* The words that a drawn-out key may stand for, with each repeated letter once or twice. The first
 * has them all once. The caller's to g_strfreev. */
char **spelling_plain_forms(const char *key);

bool spelling_has_vowel(const char *key);

/* Whether a key, with its repeats taken out, is a noise such as "ngah" or "pst" and no word. */
bool spelling_is_noise(const char *key);

/* "hahaha", "mwahaha", "hehehe" */
bool spelling_is_laugh(const char *key);

/* Adds the sound of a key's letters, not their names. */
void spelling_sound_out(const char *key, Readings *readings);

/* Two or more letters, all upper case. */
bool spelling_is_capitals(const char *text);

/* "l. z. " for "lz", which names the letters. The caller's to g_free. */
char *spelling_with_dots(const char *key);

/* Runs of letters, runs of digits, and each other character. The caller's to g_strfreev. */
char **spelling_runs(const char *text);
