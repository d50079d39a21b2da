/* A mod as the game sees it: its sound shaders, declarations, subtitles and recordings, loose or in
 * archives, together with those of the base game. */
#pragma once

#include "mod/bases.h"
#include "quake/declarations.h"
#include "quake/language_file.h"
#include "quake/shaders.h"

typedef struct {
    const char *language;
    char *path;
    char *other_path; /* the same recording in a format that is less preferred, or NULL */
} Take;

typedef struct {
    char *root;
    char *lipsync_folder;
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

/* Whether `path` is a folder with shaders in its sound/. */
bool mod_exists(const char *path);
Mod *mod_read(const char *root, GError **error);

/* Fails only where a file cannot be read at all: see game_file_check on each source. */
Mod *mod_open(const ModPlace *place, GError **error);
void mod_free(Mod *mod);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mod, mod_free)

/* Fails if the mod has voices but no shader at all, as a dub has without its base game. */
bool mod_check_base(const Mod *mod, GError **error);

/* Where one of the mod's or the base game's files was found. */
const FoundFile *mod_found(const Mod *mod, const GameFile *file);

/* One with a sample under sound/vo/ or with a declaration, that no earlier shader hides. */
bool mod_is_voice(const Mod *mod, const Shader *shader);

/* The mod's own recordings at the path that a shader's token holds, or NULL. `sample` may be NULL.
 */
const GArray *mod_takes(const Mod *mod, const Token *sample);

/* The path of the base game's recording for a sample in a language, or NULL. */
const char *mod_base_recording(const Mod *mod, const Token *sample, const char *language);

/* If the game may play the base game's recording in the place of `take`: which, and the remedy.
 * Else NULL. The caller's to g_free. */
char *mod_describe_rival(const Mod *mod, const Token *sample, const Take *take);

/* The sorted keys of those `takes` in voice folders that no shader has for a sample. */
GPtrArray *mod_unplayed_takes(const Mod *mod);

/* The names of the languages that the mod has voice folders for, sorted. */
GPtrArray *mod_spoken_languages(const Mod *mod);

/* A subtitle from the last of `language_files` that has it, as UTF-8; else NULL. The caller's to
 * g_free. */
char *mod_subtitle(const GPtrArray *language_files, const char *language, const char *reference);
