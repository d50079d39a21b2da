/* The languages that a line can be in. */
#pragma once

#include <glib.h>

/* The game's name ("french") for a name or code as users type it ("French", "fr"). A language that
 * only eSpeak NG knows gets a lower-case name that is one token to the game. The result lives as
 * long as the process. NULL for an unknown language, with an error that lists the known ones.
 * The game's own languages start nothing. */
const char *language_resolve(const char *name, GError **error);
