/* What the page may ask of the editor. No request names a file: a line is known by its "index",
 * "name" and "language", and all but the first request are a POST of JSON.
 *
 *   /        the page, with a summary of each line
 *   /survey  the summaries of a few lines "from" an index on, after listening to them
 *   /update  does what `generate` would
 *   /line    all of a line, with its sound
 *   /refit   the "ends" of its "segments", after the aligner has refitted the "spans"
 *   /save    stores an edit, as web/editing.js defines one, and gives the line without its sound */
#pragma once

#include "editor/server.h"

/* A Handler, whose context is a Desk. */
Response requests_answer(const Request *request, void *desk);
