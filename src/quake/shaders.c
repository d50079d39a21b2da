#include "quake/shaders.h"

#include "input/file_name.h"
#include "quake/game_text.h"
#include "quake/name.h"
#include "quake/stamp.h"

#include <string.h>

char *sample_key(const char *path)
{
    g_autofree char *stem = file_name_kind(path) < FILE_UNKNOWN ? file_name_stem(path) : NULL;
    const char *whole = stem ? stem : path;
    char *key = g_str_is_ascii(whole) ? g_ascii_strdown(whole, -1) : g_utf8_casefold(whole, -1);
    char *end = g_strdelimit(key, "\\", '/');
    for (const char *next = key; *next; next++)
        if (*next != '/' || (end > key && end[-1] != '/'))
            *end++ = *next;
    *end = '\0';
    return key;
}

/* Only these keywords have values that could be taken for a sample. */
static int count_values(const Token *keyword)
{
    if (token_is(keyword, "shakeData"))
        return 2;
    return token_is(keyword, "description") || token_is(keyword, "leadin") ||
           token_is(keyword, "altSound");
}

static void note_sample(Shader *shader, const Token *token)
{
    g_autofree char *path = token_text(token);
    if (!strpbrk(path, "/\\") && file_name_kind(path) >= FILE_UNKNOWN)
        return;
    g_autofree char *key = sample_key(path);
    bool is_voice = g_str_has_prefix(key, VOICE_PREFIX);
    if (shader->sample_count++ == 0 || (is_voice && !shader->has_voice_sample))
        shader->sample = token;
    shader->has_voice_sample |= is_voice;
}

static bool could_be_path(const Token *token)
{
    for (const char *next = token->start; next < token->end; next++)
        if (*next == '/' || *next == '\\' || *next == '.')
            return true;
    return false;
}

static void *read_shader(GameFile *file, const Block *block, char *key)
{
    Shader *shader = g_new0(Shader, 1);
    shader->file = file;
    shader->block = *block;
    shader->key = key;
    for (const Token *token = block->opening + 1; token < block->closing; token++) {
        ptrdiff_t value_count = MIN(count_values(token), block->closing - token - 1);
        if (value_count > 0 && token_is(token, "description"))
            shader->description = token + 1;
        else if (could_be_path(token))
            note_sample(shader, token);
        token += value_count;
    }
    return shader;
}

static void free_shader(void *shader)
{
    g_free(((Shader *)shader)->key);
    g_free(shader);
}

ShaderFile *shaders_parse(const char *path, GBytes *bytes)
{
    static const BlockKind KIND = {"sound", false, read_shader, free_shader};
    return block_file_parse(path, bytes, &KIND);
}

const Token *shader_stamp(const Shader *shader)
{
    return stamp_find(shader->file, &shader->block, "shader=");
}

static bool is_as_stamped(const Shader *shader, const char *field, const Token *value)
{
    return value && stamp_digest(shader_stamp(shader), field) == digest_of_token(value);
}

bool shader_has_our_description(const Shader *shader)
{
    return is_as_stamped(shader, "spoken", shader->description);
}

bool shader_has_our_sample(const Shader *shader)
{
    return is_as_stamped(shader, "sample", shader->sample);
}

void shader_add(Patch *patch, const char *name, const char *stamp, const char *description,
                const char *sample)
{
    g_autofree char *token = name_token(name);
    g_autofree char *head = g_strconcat("sound ", token, NULL);
    g_autofree char *quoted = game_text_quote(description);
    g_autofree char *description_line = g_strconcat("description\t", quoted, NULL);
    g_autofree char *path = name_token(sample);
    const char *lines[] = {
        stamp,
        description_line,
        "",
        "minDistance\t80",
        "maxDistance\t600",
        "volumeDb\t0",
        "onDemand",
        "",
        path,
    };
    patch_open_block(patch, head);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        patch_add_line(patch, NULL, lines[i]);
    patch_close_block(patch);
}
