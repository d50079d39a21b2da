/* The program's commands. */
#pragma once

#include "cli/options.h"
#include "cli/terminal.h"

ExitStatus command_generate(const Options *options);
ExitStatus command_preview(const Options *options);
ExitStatus command_edit(const Options *options);
ExitStatus command_lint(const Options *options);
ExitStatus command_pack(const Options *options);
ExitStatus command_split(const Options *options);
