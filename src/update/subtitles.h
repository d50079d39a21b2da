/* --strings: the language files behind the #str_ references. */
#pragma once

#include "update/draft.h"

/* Of the subtitle that the game shows. It is stale only if this update replaces it. */
Standing subtitle_standing(const Store *store, const Entry *entry, const char *reference,
                           const char *language);

/* Adds or updates an entry; in a blank file, inside the patch's open block. `key` is its line's. */
Action subtitle_write(Patch *patch, const LanguageFile *file, const char *reference,
                      const char *key, const char *subtitle);

/* Adds a Revision for each language file that the array of Draft changes. */
void subtitles_revise(const GArray *drafts, const Store *store, GArray *revisions);
