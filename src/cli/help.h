/* --help. */
#pragma once

#include "cli/options.h"

GString *help_text(Command command);
