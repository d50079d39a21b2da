/* The lipSync declarations of a file, as places in its bytes. */
#pragma once

#include "quake/block.h"

/* `visemes "english" "x12a "`: one language's string. */
typedef struct {
    const Token *keyword;
    const Token *language;
    const Token *data;
} Track;

typedef struct {
    const GameFile *file;
    Block block;
    char *key;                /* from name_key */
    const Token *description; /* the values; NULL where the key is missing */
    const Token *text;
    GArray *tracks; /* of Track */
} Declaration;

typedef BlockFile DeclarationFile; /* of Declaration */

/* Reads what it can of any bytes: see game_file_check. */
DeclarationFile *declarations_parse(const char *path, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DeclarationFile, block_file_free)

/* The last of that language, which is the one that plays. NULL if none, or for no declaration. */
const Track *declaration_track(const Declaration *declaration, const char *language);

/* Its `text` if that is a #str_ reference, else NULL. The caller's to g_free. */
char *declaration_reference(const Declaration *declaration);
