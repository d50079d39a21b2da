/* Stamps: the comments that record what a generated value was made from, as in
 * `// lipsmith 1 language=english inputs=HASH string=HASH`. Users store them, so a version's
 * fields and hashes never change; docs/updating.md defines them. */
#pragma once

#include "quake/block.h"

/* XXH3, 64 bits. */
typedef uint64_t Digest;

/* Stands for a missing field, and for a value that a person wrote. */
#define NO_DIGEST ((Digest)0)

Digest digest_of(const char *text);

/* Of a token's value; NO_DIGEST for no token. */
Digest digest_of_token(const Token *token);

/* Whether a comment is a stamp that begins with `subject`, which is "language=english" or, for any
 * value, "language=". */
bool stamp_has_subject(const Token *comment, const char *subject);

/* The last such stamp in a block's body, or NULL. */
const Token *stamp_find(const GameFile *file, const Block *block, const char *subject);

/* A field's value, or NULL; the caller's to g_free. `stamp` may be NULL. */
char *stamp_field(const Token *stamp, const char *field);
Digest stamp_digest(const Token *stamp, const char *field);

/* Begins a stamp, for the functions below to add to. */
GString *stamp_new(const char *field, const char *value);
void stamp_add(GString *stamp, const char *field, const char *value);

/* Adds nothing for NO_DIGEST. */
void stamp_add_digest(GString *stamp, const char *field, Digest digest);

/* A field that holds any UTF-8, escaped as in a URL. NULL stands for no field. The result is the
 * caller's to g_free. */
char *stamp_text(const Token *stamp, const char *field);
void stamp_add_text(GString *stamp, const char *field, const char *text);
