/* The lines of a mod: each voice shader's recordings. */
#pragma once

#include "mod/mod.h"

typedef struct {
    const Shader *shader;
    const Declaration *declaration; /* or NULL */
    const GArray *takes;            /* of Take, one for each language, English first */
    char *destination;              /* the file that holds the declaration, or is to */
} ModVoice;

/* An array of ModVoice, for the shaders with a recording in the mod. Its other voice shaders play
 * the base game's, and are counted. Adds to the mod's warnings. */
GArray *mod_voices(Mod *mod, size_t *base_game_count);
