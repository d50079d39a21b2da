/* Pronounces any language but English, through eSpeak NG. */
#pragma once

#include "text/language.h"
#include "text/overrides.h"
#include "text/tokens.h"

typedef struct ForeignLine ForeignLine;

/* The arguments must outlive the result. */
ForeignLine *foreign_line_new(const Language *language, const Overrides *overrides,
                              const GArray *tokens, GError **error);
void foreign_line_free(ForeignLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ForeignLine, foreign_line_free)

/* Adds the ways to say a token. There may be none. */
bool foreign_read(const ForeignLine *line, size_t index, Readings *readings, GError **error);
