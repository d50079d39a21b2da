/* What --watch looks at. */
#pragma once

#include "cli/options.h"
#include "cli/watch.h"

/* The files that the options name, and the game's files that are read along with them. */
void watch_add_options(Watch *watch, const Options *options);

/* The lines' recordings and transcripts, and the places where missing ones may turn up. */
void watch_add_lines(Watch *watch, const Project *project, const Options *options);
