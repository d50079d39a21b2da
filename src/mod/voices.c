#include "mod/voices.h"

#include "files/path.h"
#include "input/file_name.h"
#include "mod/recordings.h"
#include "text/language.h"

/* The mod's file with the first declaration of these shaders, else one named after theirs. */
static char *find_destination(const Mod *mod, const ShaderFile *shaders)
{
    for (guint i = 0; i < shaders->all->len; i++) {
        const Shader *shader = shaders->all->pdata[i];
        const Declaration *declaration = g_hash_table_lookup(mod->declarations, shader->key);
        if (declaration && mod_owns(mod, declaration->file))
            return mod_writable_path(mod, declaration->file);
    }
    g_autofree char *stem = file_name_stem(path_name(shaders->source->path));
    g_autofree char *name = g_strconcat("lipsync/", stem, ".lipsync", NULL);
    return search_path_writable(mod->search_path, name);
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

static void warn_of_takes(Mod *mod, const Shader *shader, const GArray *takes)
{
    for (guint i = 0; i < takes->len; i++) {
        const Take *take = &g_array_index(takes, Take, i);
        g_autofree char *base_ogg = mod_describe_base_ogg(mod, shader->sample, take);
        if (base_ogg)
            g_ptr_array_add(mod->warnings, g_strdup_printf("%s: %s", take->path, base_ogg));
    }
}

static void warn_of_unplayed_takes(Mod *mod)
{
    g_autoptr(GPtrArray) keys = mod_unplayed_takes(mod);
    if (keys->len == 0)
        return;
    const GArray *takes = g_hash_table_lookup(mod->takes, keys->pdata[0]);
    g_autofree char *more = keys->len > 1 ? g_strdup_printf(" and %u more", keys->len - 1) : NULL;
    g_ptr_array_add(
        mod->warnings,
        g_strdup_printf("%s%s: skipped, as no shader has %s for a sample%s",
                        g_array_index(takes, Take, 0).path, more ? more : "",
                        (char *)keys->pdata[0],
                        mod->has_base ? "" : "; if the base game's has, name it with --base"));
}

/* The base game moves no face for a line that it does not declare, as from a helmet or a
 * loudspeaker, and a dub has no text for one. */
static bool is_faceless(const Mod *mod, const Shader *shader, const GArray *takes)
{
    return !mod_owns(mod, shader->file) && !g_hash_table_contains(mod->declarations, shader->key) &&
           !language_is_english(g_array_index(takes, Take, 0).language);
}

static void add_voices(GArray *voices, Mod *mod, const ShaderFile *shaders, size_t *base_game_count)
{
    g_autofree char *destination = NULL;
    for (guint i = 0; i < shaders->all->len; i++) {
        const Shader *shader = shaders->all->pdata[i];
        if (!mod_is_voice(mod, shader))
            continue;
        const GArray *takes = mod_takes(mod, shader->sample);
        if (shader->sample_count > 1 && has_any_take(mod, shader)) {
            warn_of_samples(mod, shader);
        } else if (!takes) {
            *base_game_count += mod_owns(mod, shader->file);
        } else if (is_faceless(mod, shader, takes)) {
            (*base_game_count)++;
        } else {
            const Declaration *declaration = g_hash_table_lookup(mod->declarations, shader->key);
            if (!declaration && !destination)
                destination = find_destination(mod, shaders);
            ModVoice voice = {shader, declaration, takes,
                              declaration ? mod_writable_path(mod, declaration->file)
                                          : g_strdup(destination)};
            warn_of_takes(mod, shader, takes);
            g_array_append_val(voices, voice);
        }
    }
}

GArray *mod_voices(Mod *mod, size_t *base_game_count)
{
    GArray *voices = g_array_new(FALSE, FALSE, sizeof(ModVoice));
    g_array_set_clear_func(voices, clear_voice);
    for (guint i = 0; i < mod->shader_files->len; i++)
        add_voices(voices, mod, mod->shader_files->pdata[i], base_game_count);
    warn_of_unplayed_takes(mod);
    return voices;
}
