/* A notation for the ways to read something aloud in English.
 *
 * Lower-case words are looked up in the dictionary, and upper-case ones are phonemes. From the
 * loosest binding to the tightest, "/" separates wordings, ";" the parts of one, and "|" the
 * choices for a part, of which one may be empty. The likeliest comes first:
 *
 *     five;dollars;fifty;cents|/five fifty
 */
#pragma once

#include "text/dictionary.h"

/* False when the dictionary is damaged. */
bool phrases_read(Dictionary *dictionary, const char *phrases, Readings *readings, GError **error);
