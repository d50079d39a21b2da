/* Pronounces any language but English, through eSpeak NG. */
#pragma once

#include "text/language.h"
#include "text/tokens.h"

/* The IPA of each token, "" where it has none; the caller's to g_strfreev. */
char **foreign_sounds(const Language *language, const GArray *tokens, GError **error);
