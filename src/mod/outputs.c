#include "mod/outputs.h"

#include "base/system.h"
#include "files/portable_name.h"
#include "input/file_name.h"
#include "mod/mod.h"
#include "quake/name.h"

#include <string.h>

static char *stem_of(const char *input_path)
{
    g_autofree char *absolute =
        system_absolute_path(strcmp(input_path, "-") == 0 ? "stdin" : input_path);
    g_autofree char *name = file_name_line(absolute);
    g_autofree char *safe = g_strdelimit(name_make_safe(name), "/", '_');
    g_autofree char *lower = g_ascii_strdown(safe, -1);
    return portable_name(lower);
}

static char *path_in(const char *root, const char *folder, const char *prefix, const char *stem,
                     const char *suffix)
{
    g_autofree char *parent = mod_child(root, folder);
    g_autofree char *name = g_strconcat(prefix, stem, suffix, NULL);
    return mod_child(parent, name);
}

ModOutputs mod_outputs_for(const char *root, const char *input_path)
{
    char *stem = stem_of(input_path);
    return (ModOutputs){
        .stem = stem,
        .declarations = path_in(root, "lipsync", "", stem, ".lipsync"),
        .strings = path_in(root, "strings", "english_", stem, ".lang"),
        .shaders = path_in(root, "sound", "", stem, ".sndshd"),
    };
}

void mod_outputs_clear(ModOutputs *outputs)
{
    g_free(outputs->stem);
    g_free(outputs->declarations);
    g_free(outputs->strings);
    g_free(outputs->shaders);
}
