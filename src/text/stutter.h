/* Words that are begun and broken off: "w-what", "I-I", "th... the". */
#pragma once

#include "text/overrides.h"
#include "text/tokens.h"

/* Makes each false start of a hyphenated token a token of its own, since a pause may follow it.
 * A token that the user's dictionary has stays whole. */
void stutter_split(Tokens *tokens, const Overrides *overrides);

/* Whether `token` is the broken-off start of the word `whole`. */
bool stutter_is_fragment(const WrittenWord *token, const WrittenWord *whole);

/* Adds the ways to say a fragment of a word that is said as `whole`. */
void stutter_read(const WrittenWord *fragment, const Pronunciation *whole, Readings *readings);
