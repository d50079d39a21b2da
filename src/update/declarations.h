/* Writes the drafts into their declarations. */
#pragma once

#include "update/draft.h"

/* Adds a Revision for each file of declarations that the array of Draft changes. That of printed
 * declarations has an empty path. */
void declarations_revise(const GArray *drafts, Store *store, GArray *revisions);
