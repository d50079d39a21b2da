/* The transcript that a string's stamp remembers, so that a line has the same text when it is
 * reached through its mod as from its sheet. */
#pragma once

#include "update/step.h"
#include "update/wording.h"

/* What the line's stamp is to hold, or NULL; the caller's to g_free. Sets `is_news` to whether that
 * alone is a reason to write the stamp. `wording` tells what became of the description. */
char *memory_choose(const LineStep *step, const Store *store, const WordingOutcome *wording,
                    bool *is_news);
