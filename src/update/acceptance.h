/* A person's word that a suspect line is right. It stands in the string's stamp, and holds for all
 * that is made from the same recording and words. */
#pragma once

#include "run/runner.h"
#include "update/text.h"

/* Whether the declaration, which may be NULL, accepts the line with one of these texts. */
bool acceptance_is_in(const Declaration *declaration, Result *result, const LineTexts *texts,
                      const Runner *runner);

/* The same for the mod's own declaration, where a mod's lines are written to some other place. */
bool acceptance_is_elsewhere(const Store *store, Result *result, const LineTexts *texts,
                             const Runner *runner);
