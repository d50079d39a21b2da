/* The part of the page that is the same for any lines: the files of web/. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Starts the document. Its scripts run when it imports "main.js". They can make requests only if
 * it `is_served`, and then only to its own server. */
void viewer_append(GString *page, bool is_served);
