/* Pronounces an English token in its sentence. */
#pragma once

#include "text/english_word.h"
#include "text/tokens.h"

void english_read(EnglishReader *reader, const WrittenWord *tokens, size_t count, size_t index,
                  Readings *readings);

/* Whether the full stop after a token marks an abbreviation, and so no pause. */
bool english_is_abbreviation(const WrittenWord *token);
