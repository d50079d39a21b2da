/* Text in the one form in which it is compared and stored. */
#pragma once

#include <glib.h>
#include <stddef.h>

/* Valid UTF-8 with each accent joined to its letter (NFC); the caller's to g_free. */
char *unicode_compose(const char *text, size_t size);
