/* The part of correction.h for a line whose text is in a mod's own files: in the description of a
 * declaration or a shader, in a subtitle, or in both. */
#pragma once

#include "editor/desk.h"

char *mod_text_find_place(const Desk *desk, GError **error);
bool mod_text_store(const Desk *desk, const char *text, GError **error);
