/* Prints what lint found. */
#pragma once

#include "cli/options.h"
#include "cli/terminal.h"
#include "lint/lint.h"

/* The list goes to standard output, and its summary to standard error. */
ExitStatus findings_tell(const Lint *lint, const Options *options);
