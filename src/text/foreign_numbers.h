/* Rewrites the figures that eSpeak NG would read otherwise than an actor. */
#pragma once

#include "text/tokens.h"

/* The texts to give eSpeak NG in place of a token, if any, the likeliest first, in the language
 * with `code`. `next` is the token that follows, or NULL. An array of char *. */
GPtrArray *foreign_wordings(const char *code, const WrittenWord *token, const WrittenWord *next);
