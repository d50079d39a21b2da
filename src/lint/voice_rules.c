#include "files/path.h"
#include "lint/mod_rules.h"
#include "mod/playable.h"
#include "mod/recordings.h"
#include "mod/takes.h"
#include "quake/track.h"
#include "quake/visemes.h"
#include "text/language.h"

#include <string.h>

typedef struct {
    const Linter *linter;
    const GPtrArray *languages; /* those with a voice folder in the mod */
    GHashTable *lengths;        /* by Take, once its files have been checked */
    const Shader *shader;
    const Declaration *declaration; /* or NULL */
    const char *name;
} LintedVoice;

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
    g_autofree char *fault = playable_find_fault(path, &info);
    const char *doubt = playable_find_doubt(&info);
    if (fault || doubt)
        findings_add_text(findings, path, 1, fault ? SEVERITY_ERROR : SEVERITY_WARNING,
                          fault ? fault : doubt);
    return info.length_cs;
}

/* Several shaders may play one recording, whose faults are told once. */
static uint32_t lint_files(const LintedVoice *voice, const Take *take, const Track *track)
{
    void *known = NULL;
    if (g_hash_table_lookup_extended(voice->lengths, take, NULL, &known))
        return GPOINTER_TO_UINT(known);
    GArray *findings = voice->linter->findings;
    const uint32_t length_cs = lint_recording(findings, take->path);
    const uint32_t other_cs = take->other_path ? lint_recording(findings, take->other_path) : 0;
    if (track && length_cs && other_cs && track_fits(voice->declaration, track, length_cs) &&
        !track_fits(voice->declaration, track, other_cs))
        findings_add(findings, take->other_path, 1, SEVERITY_WARNING,
                     "its length is not that of %s, and the game may play either; delete one",
                     take->path);
    g_autofree char *base_ogg =
        mod_describe_base_ogg(voice->linter->mod, voice->shader->sample, take);
    if (base_ogg)
        findings_add(findings, take->path, 1, SEVERITY_WARNING, "it may not be heard: %s",
                     base_ogg);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a number in a table
    g_hash_table_insert(voice->lengths, (void *)(uintptr_t)take, GUINT_TO_POINTER(length_cs));
    return length_cs;
}

/* A finding stands in a file that the modder has. */
static void locate(const LintedVoice *voice, const Token *token, const char *recording,
                   const char **path, uint32_t *line)
{
    const bool is_own = mod_owns(voice->linter->mod, voice->declaration->file);
    *path = is_own ? voice->declaration->file->path : recording;
    *line = is_own ? token->line : 1;
}

static void lint_length(const LintedVoice *voice, const Track *track, const char *recording,
                        uint32_t length_cs, const char *remedy)
{
    if (length_cs == 0 || voice->shader->sample_count > 1 ||
        track_fits(voice->declaration, track, length_cs))
        return;
    const char *path = NULL;
    uint32_t line = 0;
    locate(voice, track->data, recording, &path, &line);
    g_autofree char *visemes = token_value(track->data);
    findings_add(voice->linter->findings, path, line, SEVERITY_ERROR,
                 "the string of %s lasts %.2f s but %s lasts %.2f s, so the face is out of step; "
                 "%s",
                 voice->name, (double)visemes_length_cs(visemes) / 100, recording,
                 length_cs / 100.0, remedy);
}

static void lint_take(const LintedVoice *voice, const Take *take)
{
    const Track *track =
        voice->declaration ? declaration_track(voice->declaration, take->language) : NULL;
    const uint32_t length_cs = lint_files(voice, take, track);
    if (track) {
        lint_length(voice, track, take->path, length_cs,
                    "run lipsmith generate, and mend the string if that keeps it");
    } else if (voice->declaration) {
        const char *path = NULL;
        uint32_t line = 0;
        locate(voice, voice->declaration->block.name, take->path, &path, &line);
        findings_add(voice->linter->findings, path, line, SEVERITY_WARNING,
                     "%s has a recording but no string in %s, so its face does not move; run "
                     "lipsmith generate",
                     voice->name, take->language);
    }
}

/* The strings that the mod changes for recordings of the base game. */
static void lint_base_lengths(const LintedVoice *voice, const GArray *takes)
{
    const Declaration *declaration = voice->declaration;
    for (guint i = 0; declaration && i < declaration->tracks->len; i++) {
        const Track *track = &g_array_index(declaration->tracks, Track, i);
        if (!linter_is_new_value(voice->linter, declaration, track->data))
            continue;
        g_autofree char *written = token_text(track->language);
        g_autofree char *language = g_ascii_strdown(written, -1);
        const char *path = mod_base_recording(voice->linter->mod, voice->shader->sample, language);
        AudioInfo info;
        if (path && !takes_in(takes, language) &&
            declaration_track(declaration, language) == track &&
            audio_probe(&(AudioSource){.path = path}, &info, NULL))
            lint_length(voice, track, path, info.length_cs,
                        "put the mod's recording back, or the game's string");
    }
}

/* For a shader that the mod adds or changes. */
static void lint_missing_takes(const LintedVoice *voice, const GArray *takes)
{
    const Linter *linter = voice->linter;
    const Shader *shader = voice->shader;
    const uint32_t line = (shader->sample ? shader->sample : shader->block.name)->line;
    bool is_heard = takes || mod_base_recording(linter->mod, shader->sample, ENGLISH);
    for (guint i = 0; !is_heard && i < voice->languages->len; i++)
        is_heard = mod_base_recording(linter->mod, shader->sample, voice->languages->pdata[i]);
    if (!is_heard)
        findings_add(linter->findings, shader->file->path, line, SEVERITY_WARNING,
                     "%s has no recording in the mod, and is silent%s", voice->name,
                     linter_proviso(linter));
    for (guint i = 0; takes && shader->has_voice_sample && i < voice->languages->len; i++) {
        const char *language = voice->languages->pdata[i];
        if (!takes_in(takes, language) &&
            !mod_base_recording(linter->mod, shader->sample, language))
            findings_add(linter->findings, shader->file->path, line, SEVERITY_WARNING,
                         "%s has no recording in sound/vo_%s, and is silent there%s", voice->name,
                         language, linter_proviso(linter));
    }
}

static void lint_voice(const LintedVoice *voice)
{
    const Linter *linter = voice->linter;
    const Shader *shader = voice->shader;
    const GArray *takes = mod_takes(linter->mod, shader->sample);
    const bool is_new = linter_is_new_block(linter, shader->file, &shader->block);
    if (is_new)
        lint_missing_takes(voice, takes);
    if (is_new && takes && !voice->declaration)
        findings_add(linter->findings, shader->file->path, shader->block.name->line,
                     SEVERITY_WARNING,
                     "%s has no lipSync declaration, so no face moves%s; run lipsmith generate",
                     voice->name, linter_proviso(linter));
    else if (is_new && takes && shader->sample_count > 1)
        findings_add(linter->findings, shader->file->path, shader->sample->line, SEVERITY_WARNING,
                     "%s has several samples, and its string can fit only one", voice->name);
    for (guint i = 0; takes && i < takes->len; i++)
        lint_take(voice, &g_array_index(takes, Take, i));
    lint_base_lengths(voice, takes);
}

static void lint_declaration(void *pointer, void *context)
{
    const Linter *linter = context;
    const Declaration *declaration = pointer;
    const Block *block = &declaration->block;
    if (!linter_wants(linter, block->name) || inherited_has_name(linter->inherited, block) ||
        !linter_is_new_block(linter, declaration->file, block))
        return;
    g_autofree char *name = token_text(block->name);
    if (!g_hash_table_contains(linter->mod->shaders, declaration->key))
        findings_add(linter->findings, declaration->file->path, block->name->line, SEVERITY_WARNING,
                     "%s has no sound shader, and is silent%s", name, linter_proviso(linter));
}

/* Most often the path in a shader is mistyped, which generate takes for a line of the base game. */
static void lint_unplayed_takes(const Linter *linter)
{
    g_autoptr(GPtrArray) keys = mod_unplayed_takes(linter->mod);
    for (guint i = 0; i < keys->len; i++) {
        const GArray *takes = g_hash_table_lookup(linter->mod->takes, keys->pdata[i]);
        findings_add(linter->findings, g_array_index(takes, Take, 0).path, 1, SEVERITY_WARNING,
                     "no shader has the sample %s, so it never plays%s", (char *)keys->pdata[i],
                     linter_proviso(linter));
    }
}

void lint_voices(const Linter *linter)
{
    const Mod *mod = linter->mod;
    g_autoptr(GPtrArray) languages = mod_spoken_languages(mod);
    g_autoptr(GHashTable) lengths = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < mod->shader_files->len; i++) {
        const GPtrArray *shaders = ((ShaderFile *)mod->shader_files->pdata[i])->all;
        for (guint j = 0; j < shaders->len; j++) {
            const Shader *shader = shaders->pdata[j];
            g_autofree char *name = token_text(shader->block.name);
            if (mod_is_voice(mod, shader) && linter_wants(linter, shader->block.name))
                lint_voice(&(LintedVoice){linter, languages, lengths, shader,
                                          g_hash_table_lookup(mod->declarations, shader->key),
                                          name});
        }
    }
    for (guint i = 0; i < mod->declaration_files->len; i++)
        g_ptr_array_foreach(((DeclarationFile *)mod->declaration_files->pdata[i])->all,
                            lint_declaration, (void *)(uintptr_t)linter);
    if (linter_wants_all(linter))
        lint_unplayed_takes(linter);
}
