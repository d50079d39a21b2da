/* The sound shaders of a .sndshd file. */
#pragma once

#include "quake/block.h"
#include "quake/patch.h"

typedef struct {
    const GameFile *file;
    Block block;
    char *key;                /* from name_key */
    const Token *description; /* the value, or NULL */
    const Token *sample;      /* the first under sound/vo/, else the first, else NULL */
    size_t sample_count;
    bool has_voice_sample;
} Shader;

typedef BlockFile ShaderFile; /* of Shader */

/* What a shader's sample begins with, where the disk has sound/vo_LANGUAGE/. */
#define VOICE_PREFIX "sound/vo/"
#define VOICE_FOLDER_PREFIX "sound/vo_"

/* Reads what it can of any bytes: see game_file_check. */
ShaderFile *shaders_parse(const char *path, GBytes *bytes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ShaderFile, block_file_free)

/* A sample's path in UTF-8 and lower case, with single forward slashes and without a recording's
 * extension. The caller's to g_free. */
char *sample_key(const char *path);

/* The stamp of a shader that we wrote, or NULL; and whether these values are still as written. */
const Token *shader_stamp(const Shader *shader);
bool shader_has_our_description(const Shader *shader);
bool shader_has_our_sample(const Shader *shader);

/* Adds a voice shader, with the comment `stamp` as its first line. All text is UTF-8. */
void shader_add(Patch *patch, const char *name, const char *stamp, const char *description,
                const char *sample);
