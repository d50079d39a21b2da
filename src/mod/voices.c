#include "mod/voices.h"

#include "input/file_finder.h"
#include "input/file_name.h"
#include "input/folder.h"

/* The file with the first declaration of these shaders, else one named after theirs. */
static char *find_destination(const Mod *mod, const ShaderFile *shaders, FileFinder *finder)
{
    for (guint i = 0; i < shaders->all->len; i++) {
        const Shader *shader = shaders->all->pdata[i];
        const Declaration *declaration = g_hash_table_lookup(mod->declarations, shader->key);
        if (declaration)
            return g_strdup(declaration->file->path);
    }
    g_autofree char *base = g_path_get_basename(shaders->source->path);
    g_autofree char *stem = file_name_stem(base);
    g_autofree char *name = g_strconcat(stem, ".lipsync", NULL);
    return file_finder_find(finder, mod->lipsync_folder, name);
}

static void clear_voice(void *voice)
{
    g_free(((ModVoice *)voice)->destination);
}

static bool has_any_take(const Mod *mod, const Shader *shader)
{
    for (const Token *token = shader->block.opening + 1; token < shader->block.closing; token++)
        if (mod_takes(mod, token))
            return true;
    return false;
}

static void warn_of_samples(Mod *mod, const Shader *shader)
{
    g_autofree char *name = token_text(shader->block.name);
    g_ptr_array_add(mod->warnings,
                    g_strdup_printf("%s:%u: skipped %s, as one string cannot fit its several "
                                    "samples; give each a shader of its own",
                                    shader->file->path, shader->block.name->line, name));
}

GArray *mod_voices(Mod *mod, size_t *base_game_count)
{
    GArray *voices = g_array_new(FALSE, FALSE, sizeof(ModVoice));
    g_array_set_clear_func(voices, clear_voice);
    g_autoptr(FileFinder) finder = file_finder_new();
    for (guint i = 0; i < mod->shader_files->len; i++) {
        const ShaderFile *shaders = mod->shader_files->pdata[i];
        g_autofree char *destination = find_destination(mod, shaders, finder);
        for (guint j = 0; j < shaders->all->len; j++) {
            const Shader *shader = shaders->all->pdata[j];
            if (!mod_is_voice(mod, shader))
                continue;
            const GArray *takes = mod_takes(mod, shader->sample);
            if (shader->sample_count > 1 && has_any_take(mod, shader)) {
                warn_of_samples(mod, shader);
            } else if (!takes) {
                (*base_game_count)++;
            } else {
                const Declaration *declaration =
                    g_hash_table_lookup(mod->declarations, shader->key);
                ModVoice voice = {shader, declaration, takes,
                                  g_strdup(declaration ? declaration->file->path : destination)};
                for (guint k = 0; k < takes->len; k++) {
                    const Take *take = &g_array_index(takes, Take, k);
                    if (take->other_path)
                        folder_compare_lengths(take->path, take->other_path, mod->warnings);
                }
                g_array_append_val(voices, voice);
            }
        }
    }
    return voices;
}
