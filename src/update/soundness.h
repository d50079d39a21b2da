/* Fails lines whose input would give a wrong string with no other sign. */
#pragma once

#include "run/result.h"

/* Fails if a program that could not save the text's letters has put ? in their place. `former`
 * holds texts that the line had before, any of which may be NULL. */
bool soundness_check_text(Result *result, const char *transcript, const char *const *former,
                          size_t count);

/* Fails if the line has a second recording that is another take, since the game may play either.
 * Sets `pair` to a digest of the two, or NO_DIGEST; a pair that is `known` is not heard again. */
bool soundness_check_takes(Result *result, Digest known, Digest *pair);
