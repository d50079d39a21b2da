/* The user's own pronunciations, from --dictionary. Read-only once parsed. */
#pragma once

#include "text/readings.h"

#include <glib.h>

typedef struct Overrides Overrides;

/* `text` is UTF-8 in CMUdict's form; `origin` names it in messages. */
Overrides *overrides_parse(const char *text, const char *origin, GError **error);
void overrides_free(Overrides *overrides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Overrides, overrides_free)

/* The entries that a transcript uses, in a form that never changes, since stamps hash it. Empty
 * when there are none or `overrides` is NULL. Loads nothing. The caller's to g_free. */
char *overrides_used(const Overrides *overrides, const char *transcript, const char *language);

/* Adds the pronunciations of a token_key, and says whether it has any. `overrides` may be NULL. */
bool overrides_find(const Overrides *overrides, const char *key, Readings *readings);
bool overrides_have(const Overrides *overrides, const char *key);
bool overrides_have_any(const Overrides *overrides, char *const *keys);

/* An entry as text, as in "S T R AA G|S T R OW G", or NULL. */
const char *overrides_ways(const Overrides *overrides, const char *key);
