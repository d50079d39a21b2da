/* Which of a mod's files the game reads as what. */
#pragma once

#include "files/path.h"

#include <string.h>

/* These take a file's name in the game, such as sound/gate.sndshd. */

static inline bool is_shader_file(const char *name)
{
    const char *below = path_below(name, "sound");
    return below && !strchr(below, '/') && path_has_suffix(name, ".sndshd");
}

static inline bool is_declaration_file(const char *name)
{
    return path_below(name, "lipsync") && path_has_suffix(name, ".lipsync");
}

static inline bool is_language_file(const char *name)
{
    return path_below(name, "strings") && path_has_suffix(name, ".lang");
}
