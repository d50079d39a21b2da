/* Stores a corrected text where the line's text came from, and a pronunciation in the dictionary.
 * Each goes by the desk's last look, and leaves the desk to be read again. */
#pragma once

#include "editor/desk.h"

/* Where a text would go, as in "row 3 of script.csv", or NULL and why it cannot be stored. The
 * caller's to g_free. */
char *correction_find_place(const Desk *desk, GError **error);

bool correction_store_text(const Desk *desk, const char *text, GError **error);

/* `phonemes` is as in "S T R AA G". It replaces the word's other entries. */
bool correction_store_pronunciation(const Desk *desk, const char *word, const char *phonemes,
                                    GError **error);
