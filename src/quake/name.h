/* The names of declarations and shaders. Every result is the caller's to g_free. */
#pragma once

#include "quake/lexer.h"

/* ASCII letters, digits, `_`, `-` and `/` for any UTF-8 `name`; never empty. */
char *name_make_safe(const char *name);

/* What the game files a name under: lower case, with forward slashes, cut at its last dot. */
char *name_key(const char *name);

/* A UTF-8 name or path as one token of a file: in quotes if it needs them. */
char *name_token(const char *name);

/* Likewise for a name in a file, whose bytes the game must find again in whatever encoding. */
char *name_token_copy(const Token *name);
