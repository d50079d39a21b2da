/* Puts an edit into the line's file, through the same update as `generate`. */
#pragma once

#include "editor/desk.h"

typedef struct {
    Digest revision;    /* plan_version of the line as the user saw it */
    Timeline *timeline; /* is fitted to the recording's length; unused with `aligns_again` */
    bool aligns_again;
    bool is_accepted;
    bool overrules;       /* another's string, which then stays as a comment */
    const char *text;     /* a corrected transcript, or NULL */
    const char *word;     /* for the dictionary, or NULL */
    const char *phonemes; /* that word's */
} Edit;

/* The domain of the error for a line that is no longer as the user saw it. */
#define CONFLICT_DOMAIN g_quark_from_static_string("lipsmith-conflict")

/* The text as the user wrote it, without the cues that a dub borrows. Empty if there is none. */
const char *saving_written_text(const Result *result);

/* Does to every line what `generate` would. Like the next, it leaves the desk to be refreshed. */
bool saving_update_all(Desk *desk, GError **error);

bool saving_store(Desk *desk, const LineKey *key, const Edit *edit, GError **error);
