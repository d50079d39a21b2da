/* What the game's files hold for a project's lines, read at one moment. */
#pragma once

#include "project/project.h"

/* Any path may be NULL. */
typedef struct {
    const char *declarations; /* the file for all entries; else each entry's own destination */
    bool is_printed;          /* the declarations are made afresh, for a stream */
    const char *strings;      /* as in strings/gate.lang, for each strings/LANGUAGE_gate.lang */
    const char *shaders;
    bool follows_game;     /* --mod: a line is updated in the files that hold it already */
    const char *subfolder; /* with that: as in SampleRule */
} Outputs;

/* A file of declarations that the update may write. One that is to replace a file of an archive or
 * of the base game starts as that. */
typedef struct {
    char *path;
    const DeclarationFile *file;
    DeclarationFile *own_file; /* the same, unless it is the mod's */
} Target;

typedef struct {
    const Project *project;
    Outputs outputs;
    const Mod *home; /* the mod that the declarations are written into, or NULL */
    GPtrArray *targets;
    GPtrArray *language_files; /* of LanguageFile: the mod's, or those beside the outputs */
    GPtrArray *shader_files;   /* of ShaderFile: likewise, if there is `outputs.shaders` */

    Mod *own_home;                 /* `home`, unless that is the project's */
    GPtrArray *own_language_files; /* those that belong to no mod */
    GPtrArray *own_shader_files;
    GHashTable *targets_by_path;
    GHashTable *elsewhere; /* with `follows_game`: an entry's key -> the path of its target */
    GHashTable *subtitles; /* a language -> a reference -> the LanguageFile whose text is shown */
} Store;

/* Reads the files of the entries that `results` belong to. Fails if one that might be written has
 * a fatal flaw. */
Store *store_read(const Project *project, const GPtrArray *results, const Outputs *outputs,
                  GError **error);
void store_free(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_free)

/* Whether the files that might be written, and those beside them, are still as they were read. */
bool store_is_current(const Store *store);

const Target *store_target(const Store *store, const Entry *entry);

/* The one that the update writes; NULL if it is new. */
const Declaration *store_declaration(const Store *store, const Entry *entry);

/* The one that holds the entry's text: the same, unless a mod's lines are written elsewhere. */
const Declaration *store_text_declaration(const Store *store, const Entry *entry);

/* The file whose subtitle the game shows, or NULL. `reference` may be NULL. */
const LanguageFile *store_subtitle_file(const Store *store, const char *language,
                                        const char *reference);

/* Whether the entry is a line of the base game, for which the mod has a recording of its own. */
bool store_is_revoiced(const Store *store, const Entry *entry);

/* Where a change to one of the store's files is written. The caller's to g_free. */
char *store_writable_path(const Store *store, const GameFile *file);

/* The declaration that the game now plays for the entry, if that is not in the entry's target; else
 * NULL. Sets `*hides` to whether the game would go on playing it. */
const Declaration *store_duplicate(const Store *store, const Entry *entry, bool *hides);
