/* The files that --mod stands for, which are named after the input. */
#pragma once

#include <glib.h>

typedef struct {
    char *stem; /* "gate" for gate.csv */
    char *declarations;
    char *strings; /* the English file, which stands for each language's */
    char *shaders;
} ModOutputs;

ModOutputs mod_outputs_for(const char *root, const char *input_path);
void mod_outputs_clear(ModOutputs *outputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ModOutputs, mod_outputs_clear)
