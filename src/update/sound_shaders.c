#include "update/sound_shaders.h"

#include "files/path.h"
#include "mod/playable.h"
#include "mod/takes.h"
#include "project/recording.h"
#include "quake/game_text.h"
#include "quake/name.h"
#include "update/field.h"
#include "update/revision.h"
#include "update/sample.h"

#include <string.h>

static GString *format_stamp(Digest description, Digest sample)
{
    GString *stamp = stamp_new("shader", "voice");
    stamp_add_digest(stamp, "spoken", description);
    stamp_add_digest(stamp, "sample", sample);
    return stamp;
}

/* Returns what the stamp is to say of the value. An edit stays for good: the game reads neither the
 * description nor anything that we could check a path against. */
static Digest follow(Patch *patch, const Token *stamp, const char *stamped, const Token *value,
                     const char *text, char *(*make_token)(const char *text))
{
    if (!text)
        return stamp_digest(stamp, stamped);
    g_autofree char *bytes = game_text_encode(text);
    g_autofree char *token = make_token(text);
    const Field field = {.value = value,
                         .present = digest_of_token(value),
                         .stamped = stamp_digest(stamp, stamped),
                         .wanted = digest_of(bytes),
                         .fits = true};
    return field_update(patch, &field, token, stamped, stamp);
}

static void add(Patch *patch, const char *name, const char *description, const char *sample)
{
    g_autofree char *bytes = game_text_encode(description);
    g_autofree char *sample_bytes = game_text_encode(sample);
    g_autoptr(GString) stamp = format_stamp(digest_of(bytes), digest_of(sample_bytes));
    shader_add(patch, name, stamp->str, description, sample);
}

void shader_write(Patch *patch, const Shader *shader, const char *name, const char *description,
                  const char *sample)
{
    if (!shader) {
        add(patch, name, description ? description : "", sample);
        return;
    }
    const Token *old_stamp = shader_stamp(shader);
    if (!old_stamp)
        return;
    const Digest spoken =
        follow(patch, old_stamp, "spoken", shader->description, description, game_text_quote);
    const Digest played = follow(patch, old_stamp, "sample", shader->sample, sample, name_token);
    g_autoptr(GString) stamp = format_stamp(spoken, played);
    patch_replace(patch, old_stamp, stamp->str);
}

static void check_form(Result *result, const char *path)
{
    AudioInfo info;
    if (!audio_probe(&(AudioSource){.path = path}, &info, NULL))
        return;
    g_autofree char *fault = playable_find_fault(path, &info);
    const char *doubt = playable_find_doubt(&info);
    if (fault || doubt)
        result_warn(result, "%s: %s, or use --mod", path, fault ? fault : doubt);
}

/* Opening a recording costs more than all else that an idle line does, so its form is checked only
 * when the line or its sample `is_new`. */
static void check_place(const SampleRule *rule, Result *result, const char *sample, bool is_new)
{
    const Line *line = result->line;
    g_autofree char *wanted = takes_place(sample, line->language);
    g_autofree char *name = sample_name_recording(rule, line);
    g_autofree char *present = name ? sample_key(name) : NULL;
    g_autofree char *played = g_strcmp0(present, wanted) == 0
                                  ? g_strdup(line->audio_path)
                                  : sample_find_file(rule, sample, line->language);
    if (played && is_new)
        check_form(result, played);
    if (!played)
        result_warn(result,
                    "the game will look for this recording at %s.wav or .ogg in the mod%s; put it "
                    "there, or use --mod",
                    wanted,
                    is_new && !recording_is_playable(line)
                        ? ", and cannot play it in its present form"
                        : "");
}

typedef struct {
    const Store *store;
    SampleRule rule;
    const ShaderFile *file; /* the one that was named */
    GHashTable *played;     /* by name_key, the first Shader in the folder */
    Patches *patches;
} Shaders;

/* A run over one dub, or over recordings that have lost their text, leaves what English gave. */
static const char *choose_description(const Draft *draft, const Shader *shader,
                                      const Declaration *declaration)
{
    const LineStep *lead = draft_lead(draft);
    if (!lead || !shader)
        return lead ? lead->result->line->transcript : NULL;
    const Line *followed = sample_followed_line(draft->results, declaration);
    return followed ? followed->transcript : NULL;
}

/* With --mod a shader is updated in whichever of the mod's files has it. */
static const Shader *find_shader(const Shaders *shaders, const Entry *entry, bool *is_open)
{
    const Store *store = shaders->store;
    const Shader *played = g_hash_table_lookup(shaders->played, entry->key);
    const Shader *named = g_hash_table_lookup(shaders->file->by_key, entry->key);
    if (store->outputs.follows_game) {
        *is_open = !played || mod_owns(store->home, played->file);
        return played;
    }
    *is_open = named || !played;
    return named;
}

static void write_draft(const Shaders *shaders, const Draft *draft)
{
    bool is_open = false;
    const Shader *shader = find_shader(shaders, draft->entry, &is_open);
    if (!is_open || !draft_has_result(draft))
        return;
    const Declaration *declaration = store_declaration(shaders->store, draft->entry);
    g_autofree char *sample = sample_choose(&shaders->rule, draft->results, shader, declaration);
    shader_write(patches_for(shaders->patches, shader ? shader->file : shaders->file->source),
                 shader, draft->entry->name, choose_description(draft, shader, declaration),
                 sample);
    /* --mod has put each recording in its place. */
    if (shaders->store->outputs.follows_game)
        return;
    g_autofree char *bytes = sample                     ? game_text_encode(sample)
                             : shader && shader->sample ? token_value(shader->sample)
                                                        : NULL;
    g_autofree char *as_written = bytes ? game_text_decode(bytes) : NULL;
    for (size_t i = 0; as_written && i < draft->step_count; i++) {
        const LineStep *step = &draft->steps[i];
        if (!step->result->fault)
            check_place(&shaders->rule, step->result, as_written,
                        sample || step->visemes || step->is_restamped);
    }
}

void sound_shaders_revise(const GArray *drafts, const Store *store, GArray *revisions)
{
    const char *path = store->outputs.shaders;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *sound_folder = system_absolute_path(folder);
    g_autoptr(PathResolver) resolver = path_resolver_new();
    g_autoptr(GHashTable) played = g_hash_table_new(g_str_hash, g_str_equal);
    const ShaderFile *named = NULL;
    for (guint i = 0; i < store->shader_files->len; i++) {
        const ShaderFile *file = store->shader_files->pdata[i];
        block_file_add_to_played(file, played);
        if (g_ascii_strcasecmp(path_name(file->source->path), path_name(path)) == 0)
            named = file;
    }
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    g_autoptr(ShaderFile) blank = shaders_parse(path, nothing);
    g_autoptr(Patches) patches = patches_new();
    const Shaders shaders = {store,
                             {resolver, sound_folder, store->outputs.subfolder, false},
                             named ? named : blank,
                             played,
                             patches};
    for (guint i = 0; i < drafts->len; i++)
        write_draft(&shaders, &g_array_index(drafts, Draft, i));
    revisions_add_all(revisions, patches, store);
}
