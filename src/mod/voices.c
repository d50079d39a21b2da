#include "mod/voices.h"

#include "input/file_finder.h"
#include "input/file_name.h"
#include "input/folder.h"
#include "input/line_text.h"
#include "quake/game_text.h"
#include "quake/name.h"
#include "quake/wording.h"
#include "text/transcript.h"

#include <string.h>

char *mod_lend_cues(const char *text, const char *donor)
{
    bool borrows = donor && strchr(donor, '{') && !transcript_has_cues(text);
    return borrows ? transcript_borrow_cues(text, donor) : g_strdup(text);
}

/* A language file often starts as a copy of the English one. A word or two, such as a name, may
 * well be the same in both. */
static bool is_untranslated(const char *subtitle, const char *english)
{
    return english && g_strcmp0(subtitle, english) == 0 &&
           strchr(english, ' ') != strrchr(english, ' ');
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

/* The declaration's, else the shader's, else the literal subtitle. What was only heard does not
 * count, nor a dub's text once there is an English recording. An unedited copy of the shader's
 * gives way to the original. */
static void find_description(ModVoice *voice, const Shader *shader, const Declaration *declaration,
                             bool has_english)
{
    g_autofree char *own = declaration && !wording_came_from(declaration, WORDING_HEARD)
                               ? text_or_null(declaration->description)
                               : NULL;
    g_autofree char *shaders = text_or_null(shader->description);
    if (has_english && wording_came_from_dub(declaration))
        voice->is_described_by_shader = shaders && g_strcmp0(shaders, own) != 0;
    else if (shaders && (!own || wording_came_from(declaration, WORDING_SHADER)))
        voice->is_described_by_shader = true;
    else if (own || !declaration || voice->reference)
        voice->description = g_steal_pointer(&own);
    else
        voice->description = text_or_null(declaration->text);
    if (voice->is_described_by_shader)
        voice->description = g_steal_pointer(&shaders);
}

/* This run makes a generated description follow its subtitle, so dubs borrow from what it will be.
 */
static void follow_subtitle(ModVoice *voice, const Declaration *declaration, const char *subtitle)
{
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
    ModVoice voice = {
        .lines = g_ptr_array_new(),
        .token = name_token_copy(shader->block.name),
        .reference = declaration_reference(declaration),
        .destination = g_strdup(declaration ? declaration->file->path : default_destination),
    };
    g_autofree char *english = mod_subtitle(mod->language_files, "english", voice.reference);
    find_description(&voice, shader, declaration,
                     strcmp(g_array_index(takes, Take, 0).language, "english") == 0);
    follow_subtitle(&voice, declaration, english);
    for (guint i = 0; i < takes->len; i++) {
        const Take *take = &g_array_index(takes, Take, i);
        g_autofree char *subtitle =
            mod_subtitle(mod->language_files, take->language, voice.reference);
        bool is_copy = strcmp(take->language, "english") != 0 && is_untranslated(subtitle, english);
        g_autofree char *transcript =
            mod_transcript(is_copy ? NULL : subtitle, voice.description, take->language);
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

static void clear_voice(void *pointer)
{
    ModVoice *voice = pointer;
    g_ptr_array_unref(voice->lines);
    g_free(voice->token);
    g_free(voice->reference);
    g_free(voice->destination);
    g_free(voice->description);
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
                ModVoice voice = read_voice(mod, shader, takes, destination);
                g_array_append_val(voices, voice);
            }
        }
    }
    return voices;
}
