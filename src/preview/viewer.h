/* The part of the page that is the same for any lines: the files of web/. */
#pragma once

#include <glib.h>

/* Starts the document. Its scripts run when it imports "main.js". */
void preview_append_viewer(GString *page);
