/* Changes to a file that leave every other byte as it is. */
#pragma once

#include "quake/block.h"

typedef struct Patch Patch;

/* `file` must outlive the patch. */
Patch *patch_new(const GameFile *file);
void patch_free(Patch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Patch, patch_free)

const GameFile *patch_file(const Patch *patch);
bool patch_is_empty(const Patch *patch);

/* In all of these, "\n" becomes the file's own line ending. A token is replaced once at most, and
 * what is added at one place keeps its order. */
void patch_replace(Patch *patch, const Token *token, const char *text);

/* `line` goes on a line of its own before `token`, indented as that is. */
void patch_add_line_before(Patch *patch, const Token *token, const char *line);

/* `line` goes at the end of a body, indented by a tab. With no `closing` brace, it goes into the
 * block that patch_open_block began. */
void patch_add_line(Patch *patch, const Token *closing, const char *line);

/* Begins and ends a block at the end of the file. `head` may be NULL. */
void patch_open_block(Patch *patch, const char *head);
void patch_close_block(Patch *patch);

/* Keeps the value that `token` has in a comment before `key`, for a person to take back. */
void patch_keep_as_comment(Patch *patch, const Token *key, const char *label, const Token *token);

/* The changed file as an array of GBytes, which share the old file's memory and may outlive the
 * patch. NULL if the patch changes nothing. */
GPtrArray *patch_pieces(Patch *patch);
