/* `TYPE NAME { ... }`: the frame that declarations and sound shaders share. */
#pragma once

#include "quake/game_file.h"

typedef struct {
    const Token *name;
    const Token *opening; /* the body's tokens lie between these two */
    const Token *closing;
} Block;

typedef struct {
    const char *type; /* also that of blocks that name none */
    bool is_strict;   /* stray words between blocks are a fatal flaw */
    void *(*read)(GameFile *file, const Block *block, char *key); /* takes the key */
    GDestroyNotify free;
} BlockKind;

typedef struct {
    GameFile *source;
    GPtrArray *all;     /* what `read` made of each block of the kind */
    GHashTable *by_key; /* the first of each name_key, which is the one that plays */
} BlockFile;

/* Reads what it can of any bytes: see game_file_check. */
BlockFile *block_file_parse(const char *path, GBytes *bytes, const BlockKind *kind);
void block_file_free(BlockFile *file);

/* Adds those of `by_key` that `played` lacks, as the first of a name wins across files too. */
void block_file_add_to_played(const BlockFile *file, GHashTable *played);
