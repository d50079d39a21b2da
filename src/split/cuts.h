/* Places the cuts around a take. */
#pragma once

#include "split/speech.h"

/* From before the first burst to after the last, in silence where there is any. */
Span cuts_around(const Speech *speech, guint first_burst, guint last_burst);
