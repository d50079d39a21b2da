/* The command line, and the help that describes it. */
#pragma once

#include "export/format.h"
#include "project/project.h"

typedef enum {
    COMMAND_GENERATE,
    COMMAND_PREVIEW,
    COMMAND_EDIT,
    COMMAND_LINT,
    COMMAND_PACK,
    COMMAND_SPLIT,
    COMMAND_NONE
} Command;

/* Strings point into the arguments, and are NULL where none was given. */
typedef struct {
    Command command;
    GPtrArray *inputs;   /* with `*` and `?` expanded */
    char *inputs_folder; /* the project's path, if there are several */
    ProjectOptions project;
    const char *output; /* "-" for standard output */
    const char *report;
    const char *strings;
    const char *shaders;
    const char *mod;
    const char *lipsync;
    const char *script;
    const char *dictionary;
    const char *model;
    const ExportFormat *format; /* NULL for declarations */
    const char *rig_name;
    Rig *rig; /* as `export` has it */
    ExportOptions export;
    size_t jobs; /* 0 for all cores */
    uint16_t port;
    bool has_port;
    bool no_browser;
    bool check;
    bool force;
    bool replace_edits;
    bool watch;
    bool strict;
    bool explain;
    bool recognize;
    bool quiet;
    bool verbose;
    bool help;
    bool version;
} Options;

/* Clear the options afterwards, even if this fails. */
bool options_parse(Options *options, int argument_count, char **arguments, GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

const char *command_name(Command command);

/* Whether `path` stands for standard output. */
bool is_standard_output(const char *path);
