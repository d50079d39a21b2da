/* The lines that a command works on, from a recording, a folder, a sheet or a mod. Nothing
 * changes a project once it is loaded. */
#pragma once

#include "input/input.h"
#include "mod/mod.h"
#include "project/entry.h"

typedef struct {
    const char *path;
    InputOptions input; /* with no language: English, or for a mod all of them */
    GPtrArray *only;    /* of glob patterns; empty for all names */
    GPtrArray *exclude;
    GPtrArray *bases; /* of paths, as in ModPlace; may be NULL */
} ProjectOptions;

typedef struct {
    GPtrArray *entries;     /* those chosen, in the input's order */
    GPtrArray *others;      /* entries that were not chosen */
    GPtrArray *warnings;    /* of char * */
    Mod *mod;               /* NULL unless the input is one */
    const GPtrArray *bases; /* the options' */
    size_t line_count;      /* of the whole input, chosen or not */
    size_t base_game_count; /* a mod's voice shaders with no recording in it */
} Project;

Project *project_load(const ProjectOptions *options, GError **error);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* Adds the paths of every line's recording and transcript, which the project still owns. */
void project_list_inputs(const Project *project, GPtrArray *paths);
