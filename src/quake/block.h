/* `TYPE NAME { ... }`: the frame that declarations and sound shaders share. */
#pragma once

#include "quake/game_file.h"

typedef struct {
    const Token *name;
    const Token *opening; /* the body's tokens lie between these two */
    const Token *closing;
} Block;

/* The blocks of `type`, which is also that of blocks that name none; an array of Block. Flaws are
 * added to the file. Stray words between blocks are fatal only if `strict`. */
GArray *blocks_read(GameFile *file, const char *type, bool strict);
