/* The lines of a mod: each voice shader's recordings, with their text. */
#pragma once

#include "input/line.h"
#include "mod/mod.h"

typedef struct {
    GPtrArray *lines;  /* of Line, one for each language, English first; owned by the caller */
    char *token;       /* the shader's name, as a file is to hold it */
    char *reference;   /* its declaration's, or NULL */
    char *destination; /* the file that holds the declaration, or is to */
    char *description; /* UTF-8, or NULL */
    bool is_described_by_shader;
} ModVoice;

/* An array of ModVoice, for the shaders with a recording in the mod. The other voice shaders are
 * the base game's, and are counted. Adds to the mod's warnings. */
GArray *mod_voices(Mod *mod, size_t *base_game_count);

/* The transcript that a language file's `subtitle` and an English `description` give a line.
 * Either may be NULL, and so may the result, which is the caller's to g_free. */
char *mod_transcript(const char *subtitle, const char *description, const char *language);

/* A copy of `text`, with the cues of `donor` if it has none itself. `donor` may be NULL. */
char *mod_lend_cues(const char *text, const char *donor);
