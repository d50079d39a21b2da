/* Which options go together, and which files each may name. */
#pragma once

#include "cli/options.h"

bool options_check(const Options *options, GError **error);
