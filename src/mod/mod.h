/* A mod as the game sees it: its sound shaders, declarations, subtitles and recordings, loose or in
 * archives, together with those of the base game. */
#pragma once

#include "mod/bases.h"
#include "mod/takes.h"
#include "quake/declarations.h"
#include "quake/language_file.h"
#include "quake/shaders.h"

typedef struct {
    char *root;
    GPtrArray *bases; /* the paths beneath it */
    bool has_base;
    SearchPath *search_path;
    GPtrArray *found;          /* of FoundFile: all below sound/, lipsync/ and strings/ */
    GHashTable *found_by_path; /* the same */

    GPtrArray *shader_files;      /* of ShaderFile, in the game's order */
    GPtrArray *declaration_files; /* of DeclarationFile, in the game's order */
    GPtrArray *language_files;    /* of LanguageFile: the base game's, and then the mod's */
    GPtrArray *sources;           /* the GameFile of each of those that is the mod's own */
    GHashTable *shaders;          /* by name_key, the one that plays */
    GHashTable *declarations;

    GHashTable *takes;           /* the mod's own, by takes_key: an array of Take, English first */
    GHashTable *base_recordings; /* by the sample_key of a name: the path of the file that plays */
    GPtrArray *warnings;         /* of char * */
} Mod;

/* The path of a file or folder in `root`, in whichever letter case the disk has; the caller's to
 * g_free. */
char *mod_child(const char *root, const char *name);

/* Fails only where a file cannot be read at all: see mod_check_sources. */
Mod *mod_open(const ModPlace *place, GError **error);
void mod_free(Mod *mod);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mod, mod_free)

/* Fails if one of the mod's own files has a fatal flaw. */
bool mod_check_sources(const Mod *mod, GError **error);

/* Where one of the mod's or the base game's files was found; NULL for another file. */
const FoundFile *mod_found(const Mod *mod, const GameFile *file);

/* False for a file that is the base game's. */
bool mod_owns(const Mod *mod, const GameFile *file);

/* False for a file that is the base game's or in an archive. */
bool mod_is_writable(const Mod *mod, const GameFile *file);

/* Where to write a change to a file: its own path, or that of a copy in the mod, which the game
 * takes in its place. The caller's to g_free. For one thread at a time. */
char *mod_writable_path(const Mod *mod, const GameFile *file);

/* The name in the game of a path below the mod's root, else NULL. The caller's to g_free. */
char *mod_name_of(const Mod *mod, const char *path);

/* One with a sample under sound/vo/ or with a declaration, that no earlier shader hides. */
bool mod_is_voice(const Mod *mod, const Shader *shader);

/* The mod's own recordings at the path that a shader's token holds, or NULL. `sample` may be NULL.
 */
const GArray *mod_takes(const Mod *mod, const Token *sample);
