#include "lint/mod_rules.h"

#include "audio/audio.h"
#include "files/path.h"
#include "quake/track.h"
#include "quake/visemes.h"

#include <string.h>

typedef struct {
    GArray *findings;
    const Mod *mod;
    const GPtrArray *languages; /* those with a voice folder */
    const Shader *shader;
    const Declaration *declaration; /* or NULL */
    const char *name;
} Voice;

/* The length in centiseconds, or 0 if it is unreadable. */
static uint32_t lint_recording(GArray *findings, const char *path)
{
    AudioInfo info;
    g_autoptr(GError) error = NULL;
    if (!audio_probe(&(AudioSource){.path = path}, &info, &error)) {
        findings_add(findings, path, 1, SEVERITY_ERROR, "the game cannot play it: %s",
                     error->message);
        return 0;
    }
    bool is_as_named = (info.codec == CODEC_WAV_16_BIT && path_has_suffix(path, ".wav")) ||
                       (info.codec == CODEC_OGG_VORBIS && path_has_suffix(path, ".ogg"));
    if (!is_as_named)
        findings_add(findings, path, 1, SEVERITY_ERROR,
                     "the game cannot play it; convert it to a 16-bit .wav or a Vorbis .ogg");
    if (info.rate_hz != 11025 && info.rate_hz != 22050 && info.rate_hz != 44100)
        findings_add(findings, path, 1, SEVERITY_ERROR,
                     "the game cannot play %u Hz; convert it to 11025, 22050 or 44100 Hz",
                     info.rate_hz);
    return info.length_cs;
}

static void lint_length(const Voice *voice, const Track *track, const char *path,
                        uint32_t length_cs)
{
    g_autofree char *visemes = token_value(track->data);
    if (length_cs > 0 && !track_fits(track, length_cs))
        findings_add(
            voice->findings, voice->declaration->file->path, track->data->line, SEVERITY_ERROR,
            "the string of %s lasts %.2f s but %s lasts %.2f s, so the face is out of step; "
            "run lipsmith generate",
            voice->name, (double)visemes_length_cs(visemes) / 100, path, length_cs / 100.0);
}

static void lint_take(const Voice *voice, const Take *take)
{
    const Declaration *declaration = voice->declaration;
    const Track *track = declaration_track(declaration, take->language);
    uint32_t length_cs = lint_recording(voice->findings, take->path);
    if (take->other_path) {
        uint32_t other_cs = lint_recording(voice->findings, take->other_path);
        if (track && length_cs && other_cs && track_fits(track, length_cs) &&
            !track_fits(track, other_cs))
            findings_add(voice->findings, take->other_path, 1, SEVERITY_WARNING,
                         "its length is not that of %s, and the game plays the newer of the two",
                         take->path);
    }
    if (declaration && track && voice->shader->sample_count == 1)
        lint_length(voice, track, take->path, length_cs);
    else if (declaration && !track)
        findings_add(voice->findings, declaration->file->path, declaration->block.name->line,
                     SEVERITY_WARNING,
                     "%s has a recording but no string in %s, so its face does not move; run "
                     "lipsmith generate",
                     voice->name, take->language);
}

static bool has_take(const GArray *takes, const char *language)
{
    for (guint i = 0; i < takes->len; i++)
        if (strcmp(g_array_index(takes, Take, i).language, language) == 0)
            return true;
    return false;
}

static void lint_voice(const Voice *voice)
{
    const Shader *shader = voice->shader;
    const char *path = shader->file->path;
    uint32_t line = (shader->sample ? shader->sample : shader->block.name)->line;
    const GArray *takes = mod_takes(voice->mod, shader->sample);
    if (!takes) {
        findings_add(voice->findings, path, line, SEVERITY_WARNING,
                     "%s has no recording in the mod, and is silent unless the base game has it",
                     voice->name);
        return;
    }
    if (!voice->declaration)
        findings_add(voice->findings, path, shader->block.name->line, SEVERITY_WARNING,
                     "%s has no lipSync declaration in the mod, so no face moves unless the base "
                     "game has one; run lipsmith generate",
                     voice->name);
    else if (shader->sample_count > 1)
        findings_add(voice->findings, path, line, SEVERITY_WARNING,
                     "%s has several samples, and its string can fit only one", voice->name);
    for (guint i = 0; i < takes->len; i++)
        lint_take(voice, &g_array_index(takes, Take, i));
    for (guint i = 0; i < voice->languages->len && shader->has_voice_sample; i++)
        if (!has_take(takes, voice->languages->pdata[i]))
            findings_add(voice->findings, path, line, SEVERITY_WARNING,
                         "%s has no recording in sound/vo_%s, and is silent there unless the base "
                         "game has it",
                         voice->name, (char *)voice->languages->pdata[i]);
}

static void lint_declaration(GArray *findings, const Mod *mod, const GPtrArray *languages,
                             const Declaration *declaration)
{
    const char *path = declaration->file->path;
    g_autofree char *name = token_text(declaration->block.name);
    g_autofree char *reference = declaration_reference(declaration);
    if (!g_hash_table_contains(mod->shaders, declaration->key))
        findings_add(
            findings, path, declaration->block.name->line, SEVERITY_WARNING,
            "%s has no sound shader in the mod, and is silent unless the base game has one", name);
    for (guint i = 0; reference && i < languages->len; i++) {
        g_autofree char *subtitle =
            mod_subtitle(mod->language_files, languages->pdata[i], reference);
        if (!subtitle)
            findings_add(findings, path, declaration->text->line, SEVERITY_WARNING,
                         "%s is in no strings/%s_*.lang, and is shown as it stands unless the base "
                         "game has it",
                         reference, (char *)languages->pdata[i]);
    }
}

static void add_played_takes(GHashTable *played, const Mod *mod, const GameFile *file)
{
    for (const Token *token = game_file_tokens(file); token->kind != TOKEN_END; token++)
        g_hash_table_add(played, (void *)(uintptr_t)mod_takes(mod, token));
}

/* Most often the path in a shader is mistyped, which generate takes for a line of the base game. */
static void lint_unplayed_takes(GArray *findings, const Mod *mod)
{
    g_autoptr(GHashTable) played = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < mod->shader_files->len; i++)
        add_played_takes(played, mod, ((ShaderFile *)mod->shader_files->pdata[i])->source);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, mod->takes);
    for (void *key, *takes; g_hash_table_iter_next(&iterator, &key, &takes);)
        if (g_str_has_prefix(key, VOICE_PREFIX) && !g_hash_table_contains(played, takes))
            findings_add(findings, g_array_index((GArray *)takes, Take, 0).path, 1,
                         SEVERITY_WARNING,
                         "no shader in the mod has the sample %s, so it never plays unless one of "
                         "the base game's does",
                         (char *)key);
}

static void add_language(GPtrArray *languages, const char *language)
{
    if (!g_ptr_array_find_with_equal_func(languages, language, g_str_equal, NULL))
        g_ptr_array_add(languages, g_strdup(language));
}

static void add_spoken_languages(void *key, void *takes, void *languages)
{
    for (guint i = 0; g_str_has_prefix(key, VOICE_PREFIX) && i < ((GArray *)takes)->len; i++)
        add_language(languages, g_array_index((GArray *)takes, Take, i).language);
}

void lint_voices(GArray *findings, const Mod *mod)
{
    g_autoptr(GPtrArray) languages = g_ptr_array_new_with_free_func(g_free);
    g_hash_table_foreach(mod->takes, add_spoken_languages, languages);
    for (guint i = 0; i < mod->shader_files->len; i++) {
        const GPtrArray *shaders = ((ShaderFile *)mod->shader_files->pdata[i])->all;
        for (guint j = 0; j < shaders->len; j++) {
            const Shader *shader = shaders->pdata[j];
            g_autofree char *name = token_text(shader->block.name);
            if (mod_is_voice(mod, shader))
                lint_voice(&(Voice){findings, mod, languages, shader,
                                    g_hash_table_lookup(mod->declarations, shader->key), name});
        }
    }
    lint_unplayed_takes(findings, mod);
    add_language(languages, "english");
    for (guint i = 0; i < mod->language_files->len; i++)
        add_language(languages, ((LanguageFile *)mod->language_files->pdata[i])->language);
    for (guint i = 0; i < mod->declaration_files->len; i++) {
        const GPtrArray *declarations = ((DeclarationFile *)mod->declaration_files->pdata[i])->all;
        for (guint j = 0; j < declarations->len; j++)
            lint_declaration(findings, mod, languages, declarations->pdata[j]);
    }
}
