/* One of the game's text files: its bytes untouched, and tokens that point into them. */
#pragma once

#include "quake/lexer.h"

enum { MAX_GAME_FILE_MEGABYTES = 256 };

typedef struct {
    uint32_t line;
    bool is_fatal;       /* the game misreads the file, so it is not to be updated or trusted */
    const char *message; /* the cause, and what the game would do */
} Flaw;

typedef struct {
    char *path;
    GBytes *bytes;
    const char *start; /* of the bytes; a NUL follows them */
    const char *end;
    const char *newline; /* as the first line ends */
    GArray *tokens;      /* of Token, without comments; the last is TOKEN_END */
    GArray *comments;    /* of Token */
    GArray *flaws;       /* of Flaw, which the reader of each kind of file adds to */
} GameFile;

/* A file that does not exist is empty. A NUL follows the bytes. */
GBytes *game_file_load(const char *path, GError **error);

/* Whether the file at `path` has these bytes, without holding a second copy of them. */
bool game_file_is_at(const GameFile *file, const char *path);

/* A NUL must follow `bytes`. */
GameFile *game_file_new(const char *path, GBytes *bytes, bool has_escapes);
void game_file_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_free)

const Token *game_file_tokens(const GameFile *file);

bool game_file_has_utf8_mark(const GameFile *file);

/* Whether a NUL inside the file stands there. That is a flaw, and what it leaves open is no other.
 */
bool game_file_is_cut_at(const GameFile *file, const char *position);

/* The first comment that starts at or after `position`, or NULL. */
const Token *game_file_comment_from(const GameFile *file, const char *position);

void game_file_add_flaw(GameFile *file, uint32_t line, bool is_fatal, const char *message);

/* Fails with the file and line of the first fatal flaw. */
bool game_file_check(const GameFile *file, GError **error);
