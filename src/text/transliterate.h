/* Keeps text readable where its own script cannot be written. */
#pragma once

#include <glib.h>

/* `text` in ASCII, whatever the locale: "Привет" gives "Privet" and "Łódź" gives "Lodz". A
 * character with no reading is dropped. The result is the caller's to g_free. */
char *transliterate_to_ascii(const char *text);
