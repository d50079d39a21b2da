#include "mod/voices.h"

#include "input/file_name.h"
#include "input/folder.h"
#include "input/line_text.h"
#include "quake/game_text.h"
#include "quake/wording.h"
#include "text/transcript.h"

#include <string.h>

char *mod_lend_cues(const char *text, const char *donor)
{
    bool borrows = donor && strchr(donor, '{') && !transcript_has_cues(text);
    return borrows ? transcript_borrow_cues(text, donor) : g_strdup(text);
}

char *mod_transcript(const char *subtitle, const char *description, const char *language)
{
    bool is_english = strcmp(language, "english") == 0;
    bool has_subtitle = subtitle && *subtitle;
    if (!description || !*description)
        return has_subtitle ? g_strdup(subtitle) : NULL;
    if (is_english && !has_subtitle)
        return g_strdup(description);
    if (!is_english && has_subtitle)
        return mod_lend_cues(subtitle, description);
    /* A description with the subtitle's words is the better text, as it has the directions too.
     * One with no words, such as "(death yell)", serves any language. */
    g_autofree char *words = transcript_subtitle(description);
    if (strcmp(words, has_subtitle ? subtitle : "") == 0)
        return g_strdup(description);
    return has_subtitle ? mod_lend_cues(subtitle, description) : NULL;
}

static char *text_or_null(const Token *token)
{
    g_autofree char *text = token ? g_strstrip(token_text(token)) : NULL;
    return text && *text ? g_steal_pointer(&text) : NULL;
}

/* The declaration's, unless that is only what was heard or an unedited copy of the shader's. */
static void find_description(ModVoice *voice, const Shader *shader, const Declaration *declaration)
{
    g_autofree char *own = declaration && !wording_came_from(declaration, WORDING_HEARD)
                               ? text_or_null(declaration->description)
                               : NULL;
    g_autofree char *shaders = text_or_null(shader->description);
    voice->is_described_by_shader =
        shaders && (!own || wording_came_from(declaration, WORDING_SHADER));
    voice->description =
        voice->is_described_by_shader ? g_steal_pointer(&shaders) : g_steal_pointer(&own);
}

/* This run makes a generated description follow its subtitle, so dubs borrow from what it will be.
 */
static void follow_subtitle(ModVoice *voice, const Mod *mod, const Declaration *declaration,
                            const char *reference)
{
    g_autofree char *subtitle = mod_subtitle(mod->language_files, "english", reference);
    if (!subtitle || !voice->description ||
        !(wording_came_from(declaration, "english") ||
          wording_came_from(declaration, WORDING_SHADER)))
        return;
    g_autofree char *transcript = mod_transcript(subtitle, voice->description, "english");
    if (strcmp(transcript, voice->description) == 0)
        return;
    g_autofree char *bytes = game_text_encode(transcript);
    g_free(voice->description);
    voice->description = game_text_decode(bytes);
    voice->is_described_by_shader = false;
}

static ModVoice read_voice(Mod *mod, const Shader *shader, const GArray *takes,
                           const char *default_destination)
{
    const Declaration *declaration = g_hash_table_lookup(mod->declarations, shader->key);
    g_autofree char *reference = declaration_reference(declaration);
    ModVoice voice = {
        .lines = g_ptr_array_new(),
        .destination = g_strdup(declaration ? declaration->file->path : default_destination),
    };
    find_description(&voice, shader, declaration);
    if (!voice.description && declaration && !reference)
        voice.description = text_or_null(declaration->text);
    follow_subtitle(&voice, mod, declaration, reference);
    for (guint i = 0; i < takes->len; i++) {
        const Take *take = &g_array_index(takes, Take, i);
        g_autofree char *subtitle = mod_subtitle(mod->language_files, take->language, reference);
        g_autofree char *transcript = mod_transcript(subtitle, voice.description, take->language);
        Line *line = g_new0(Line, 1);
        line->name = token_text(shader->block.name);
        line->language = take->language;
        line->audio_path = g_strdup(take->path);
        line->origin = g_strdup(take->path);
        line_set_transcript(line, transcript ? transcript : "");
        g_ptr_array_add(voice.lines, line);
        if (take->other_path)
            folder_compare_lengths(take->path, take->other_path, mod->warnings);
    }
    return voice;
}

/* The file with the first declaration of these shaders, else one named after theirs. */
static char *find_destination(const Mod *mod, const ShaderFile *shaders)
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
    return mod_child(mod->lipsync_folder, name);
}

static void clear_voice(void *pointer)
{
    ModVoice *voice = pointer;
    g_ptr_array_unref(voice->lines);
    g_free(voice->destination);
    g_free(voice->description);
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
    for (guint i = 0; i < mod->shader_files->len; i++) {
        const ShaderFile *shaders = mod->shader_files->pdata[i];
        g_autofree char *destination = find_destination(mod, shaders);
        for (guint j = 0; j < shaders->all->len; j++) {
            const Shader *shader = shaders->all->pdata[j];
            if (!mod_is_voice(mod, shader))
                continue;
            const GArray *takes = mod_takes(mod, shader);
            if (shader->sample_count > 1) {
                warn_of_samples(mod, shader);
            } else if (!takes) {
                (*base_game_count)++;
            } else {
                ModVoice voice = read_voice(mod, shader, takes, destination);
                g_array_append_val(voices, voice);
            }
        }
    }
    return voices;
}
