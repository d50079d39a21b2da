/* A declaration's `description` and `text`. They follow the transcript for as long as they are
 * what it gave, which their stamp tells. */
#pragma once

#include "quake/declarations.h"
#include "quake/patch.h"

/* Sources other than a language's transcript: words that were recognised, and the description in
 * a mod's shader. */
#define WORDING_HEARD "heard"
#define WORDING_SHADER "shader"

typedef struct {
    const char *transcript; /* UTF-8, or NULL */
    const char *source;     /* the transcript's language, or one of the two above */
    const char *reference;  /* "#str_700001", or NULL */
    bool is_fresh;          /* the transcript's line was generated in this run */
} Wording;

typedef struct {
    bool gained_reference;
    bool keeps_description;   /* it is not the transcript's, and stays */
    bool description_differs; /* likewise, though the transcript is new and has the say */
} WordingOutcome;

/* With no `declaration`, writes into the patch's open block. */
WordingOutcome wording_write(Patch *patch, const Declaration *declaration, const Wording *wording);

/* Whether the description is still what `source` gave. */
bool wording_came_from(const Declaration *declaration, const char *source);

/* Whether it is still a dub's transcript. */
bool wording_came_from_dub(const Declaration *declaration);
