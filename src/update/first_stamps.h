/* Stamps of the first release, which hash a text only as it was written. */
#pragma once

#include "update/plan.h"

/* Whether the plan's stamp is for its recording and text. Sets `keeps_old_stamp` and `holds_rival`.
 */
bool first_stamp_is_current(Plan *plan, const Store *store, const Entry *entry,
                            const char *reference, const Performance *performance);
