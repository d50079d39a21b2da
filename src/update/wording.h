/* A declaration's `description` and `text`, and the stamp that tells whether they are ours. */
#pragma once

#include "quake/declarations.h"
#include "update/field.h"

/* Sources other than a language's transcript: words that were recognised, and the description in
 * a mod's shader. */
#define WORDING_HEARD "heard"
#define WORDING_SHADER "shader"

/* Whether the stamp names `source`, or with NULL is missing. `declaration` may be NULL, here and
 * below. */
bool wording_is_from(const Declaration *declaration, const char *source);

/* Whether it names a language other than English. */
bool wording_is_from_dub(const Declaration *declaration);

/* Against the `transcript` that its source gives now. With none, it is never stale. */
Standing description_standing(const Declaration *declaration, const char *transcript);

/* Whether the description, before any edit, was written from this very transcript. */
bool description_was(const Declaration *declaration, const char *transcript);

/* Whether there is a literal `text`, and it is as we wrote it. */
bool literal_is_ours(const Declaration *declaration);

/* All text is UTF-8. */
typedef struct {
    const char *source;      /* a language or one of the two above; NULL to leave the stamp's */
    const char *description; /* what that source gives; NULL with no source */
    const char *subtitle;    /* for a literal `text`; NULL to leave it */
    const char *reference;   /* "#str_700001", for a declaration that has none; or NULL */
    bool has_other_changes;  /* a string of the declaration, or its stamp, is written too */
} Wording;

typedef struct {
    bool is_described; /* the description is now exactly the wording's */
    bool moves_texts;  /* it changed, or the declaration gained a reference */
    bool replaced_edit;
} WordingOutcome;

/* With no `declaration`, writes into the patch's open block. */
WordingOutcome wording_write(Patch *patch, const Declaration *declaration, const Wording *wording);
