/* A transcript's markup: {cues}, [directions] and (directions). All text is UTF-8, and every
 * result is the caller's to g_free. None of this loads a dictionary. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* What a subtitle shows: no cues, directions or tags such as <i>, and single spaces. May be empty.
 */
char *transcript_subtitle(const char *transcript);

bool transcript_has_cues(const char *transcript);

/* `transcript` with the cues of `donor` put before its words, by relative position. Stamps hash
 * the result, so it never changes. */
char *transcript_borrow_cues(const char *transcript, const char *donor);
