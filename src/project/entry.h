/* The lines that share a name, and so a declaration. Nothing changes them once they are loaded. */
#pragma once

#include "input/line.h"
#include "quake/declarations.h"
#include "quake/shaders.h"

typedef struct {
    char *name;       /* UTF-8, safe for the game */
    char *key;        /* from name_key */
    char *token;      /* the name as a file is to hold it */
    GPtrArray *lines; /* of Line, one for each language */
    char *reference;  /* "#str_700001" as a sheet's row asks for it, or NULL */

    /* These are NULL but in a mod. */
    const Shader *shader;
    const Declaration *declaration; /* as the mod held it when it was loaded, or NULL */
    char *destination;              /* the file to write the declaration into */
} Entry;

/* Takes both strings. */
Entry *entry_new(char *name, char *token);
void entry_free(Entry *entry);

/* Its line in that language; NULL if it has none, or one with a fault. */
const Line *entry_line(const Entry *entry, const char *language);

/* The transcript that the input gives that line, or NULL. */
const char *entry_transcript(const Entry *entry, const char *language);
