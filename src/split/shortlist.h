/* A rough, quick comparison of every line's opening with what follows every pause. */
#pragma once

#include "base/script.h"
#include "split/speech.h"

enum { SHORTLIST_BURSTS = 16 };

/* `scripts` holds Script pointers. */
GArray *shortlist_openings(const GPtrArray *scripts);

/* For each of up to SHORTLIST_BURSTS bursts, an array of guint: the scripts that may start there.
 */
GPtrArray *shortlist_scripts(const Speech *speech, const GArray *openings, size_t first_burst);
