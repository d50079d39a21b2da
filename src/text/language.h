/* The languages that a line can be in. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The language of a line that names none, and that of a declaration's description. */
#define ENGLISH "english"

static inline bool language_is_english(const char *language)
{
    return g_str_equal(language, ENGLISH);
}

/* The game's name ("french") for a name or code as users type it ("French", "fr"). A language that
 * only eSpeak NG knows gets a lower-case name that is one token to the game. The result lives as
 * long as the process. NULL for an unknown language, with an error that lists the known ones.
 * The game's own languages start nothing. */
const char *language_resolve(const char *name, GError **error);

/* As language_resolve, for a title or a folder's name that is a language and nothing more:
 * "French", "fr-FR", "English (US)", but not "French notes" or "No.". Any of `fillers`, which are
 * in lower case and end with NULL, may stand beside it. NULL for any other text. */
const char *language_named_by(const char *title, const char *const *fillers);

/* The one of the game's languages whose name `text` starts with, in any letter case; or NULL. */
const char *language_at_start(const char *text);

typedef struct {
    const char *name;  /* as language_resolve gives it */
    const char *code;  /* "fr", "pt-br" */
    const char *voice; /* eSpeak NG's */
} Language;

/* As language_resolve, with what it takes to pronounce the language. */
const Language *language_find(const char *name, GError **error);

/* Whether a code, without its region, is one of `codes`, which spaces separate. */
bool language_is_among(const char *code, const char *codes);
