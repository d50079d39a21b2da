/* A mod's folder: its sound shaders, declarations, subtitles and recordings. */
#pragma once

#include "quake/declarations.h"
#include "quake/language_file.h"
#include "quake/shaders.h"

typedef struct {
    const char *language;
    char *path;
    char *other_path; /* the same recording in a format that is less preferred, or NULL */
} Take;

typedef struct {
    char *lipsync_folder;
    GPtrArray *shader_files;      /* of ShaderFile, in the game's order */
    GPtrArray *declaration_files; /* of DeclarationFile */
    GPtrArray *language_files;    /* of LanguageFile */
    GPtrArray *sources;           /* the GameFile of each of those */
    GHashTable *shaders;          /* by name_key, the one that plays */
    GHashTable *declarations;
    GHashTable *takes;   /* by the sample_key that shaders use: an array of Take, English first */
    GPtrArray *warnings; /* of char * */
} Mod;

/* The path of a file or folder in `root`, in whichever letter case the disk has; the caller's to
 * g_free. */
char *mod_child(const char *root, const char *name);

/* Whether `path` is a folder with shaders in its sound/. */
bool mod_exists(const char *path);

/* Fails only where a file cannot be read at all: see game_file_check on each source. */
Mod *mod_read(const char *root, GError **error);
void mod_free(Mod *mod);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mod, mod_free)

/* One with a sample under sound/vo/ or with a declaration, that no earlier shader hides. */
bool mod_is_voice(const Mod *mod, const Shader *shader);

/* The recordings at the path that a shader's token holds, or NULL when the mod has none. `sample`
 * may be NULL. */
const GArray *mod_takes(const Mod *mod, const Token *sample);

/* A subtitle from the last of `language_files` that has it, as UTF-8; else NULL. The caller's to
 * g_free. */
char *mod_subtitle(const GPtrArray *language_files, const char *language, const char *reference);
