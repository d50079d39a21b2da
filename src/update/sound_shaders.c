#include "update/sound_shaders.h"

#include "files/file.h"
#include "files/path.h"
#include "input/text_file.h"
#include "mod/playable.h"
#include "mod/takes.h"
#include "quake/game_text.h"
#include "quake/name.h"
#include "text/language.h"
#include "update/field.h"
#include "update/revision.h"

#include <string.h>

static GString *format_stamp(Digest description, Digest sample)
{
    GString *stamp = stamp_new("shader", "voice");
    stamp_add_digest(stamp, "spoken", description);
    stamp_add_digest(stamp, "sample", sample);
    return stamp;
}

/* An edit stays for good: the game reads neither the description nor anything that we could check
 * a path against. */
static Field field_of(const Token *value, Digest stamped, const char *bytes)
{
    return (Field){.value = value,
                   .present = digest_of_token(value),
                   .stamped = stamped,
                   .wanted = digest_of(bytes),
                   .fits = true};
}

bool shader_write(Patch *patch, const Shader *shader, const char *name, const char *description,
                  const char *sample)
{
    g_autofree char *bytes = game_text_encode(description);
    g_autofree char *sample_bytes = game_text_encode(sample);
    g_autoptr(GString) stamp = format_stamp(digest_of(bytes), digest_of(sample_bytes));
    if (!shader) {
        shader_add(patch, name, stamp->str, description, sample);
        return true;
    }
    const Token *old_stamp = stamp_find(shader->file, &shader->block, "shader=");
    if (!old_stamp)
        return false;
    g_autofree char *quoted = g_strconcat("\"", bytes, "\"", NULL);
    g_autofree char *path = name_token(sample);
    Field spoken = field_of(shader->description, stamp_digest(old_stamp, "spoken"), bytes);
    Field played = field_of(shader->sample, stamp_digest(old_stamp, "sample"), sample_bytes);
    patch_replace(patch, old_stamp, stamp->str);
    field_update(patch, &spoken, quoted, "description", old_stamp);
    field_update(patch, &played, path, "sample", old_stamp);
    return shader->sample && field_decide(&played) != ACTION_KEEP;
}

/* What a shader in `sound_folder` would call the recording; NULL if it lies outside that, or is
 * only a part of its file. */
static char *sample_of(const Line *line, const char *sound_folder)
{
    g_autofree char *path = system_absolute_path(line->audio_path);
    const char *below = line->start_ms || line->end_ms ? NULL : path_below(path, sound_folder);
    g_autofree char *text = below ? text_from_file_name(below) : NULL;
    return text ? g_strconcat("sound/", text, NULL) : NULL;
}

/* The English recording's path, else another's, else the entry's name. */
static char *choose_sample(const Draft *draft, const char *sound_folder)
{
    char *chosen = NULL;
    for (size_t i = 0; i < draft->step_count; i++) {
        const Result *result = draft->steps[i].result;
        g_autofree char *sample = result->fault ? NULL : sample_of(result->line, sound_folder);
        if (sample && (!chosen || language_is_english(result->line->language))) {
            g_free(chosen);
            chosen = takes_key(sample);
        }
    }
    return chosen ? chosen : g_strconcat(VOICE_PREFIX, draft->entry->key, NULL);
}

static void check_form(Result *result, const char *path)
{
    AudioInfo info;
    const bool is_own = path == result->line->audio_path;
    if (!audio_probe(
            &(AudioSource){.path = path, .bytes = is_own ? result->line->audio_bytes : NULL}, &info,
            NULL))
        return;
    g_autofree char *fault = playable_find_fault(path, &info);
    const char *doubt = playable_find_doubt(&info);
    if (fault || doubt)
        result_warn(result, "%s: %s, or use --mod", path, fault ? fault : doubt);
}

static void check_place(Result *result, const char *sample, const char *sound_folder)
{
    g_autofree char *wanted = takes_place(sample, result->line->language);
    g_autofree char *own = sample_of(result->line, sound_folder);
    g_autofree char *own_key = own ? sample_key(own) : NULL;
    if (g_strcmp0(own_key, wanted) == 0) {
        check_form(result, result->line->audio_path);
        return;
    }
    g_autofree char *copy = g_build_filename(sound_folder, strchr(wanted, '/'), NULL);
    g_autofree char *wav = g_strconcat(copy, ".wav", NULL);
    g_autofree char *ogg = g_strconcat(copy, ".ogg", NULL);
    if (file_exists(wav) || file_exists(ogg)) {
        check_form(result, file_exists(wav) ? wav : ogg);
        return;
    }
    AudioInfo info;
    g_autofree char *fault =
        result_probe(result, &info) ? playable_find_fault(result->line->audio_path, &info) : NULL;
    result_warn(result,
                "the game will look for this recording at %s.wav or .ogg in the mod%s; put it "
                "there, or use --mod",
                wanted, fault ? ", and cannot play it in its present form" : "");
}

typedef struct {
    const Store *store;
    const ShaderFile *file;
    const char *sound_folder;
    GHashTable *names; /* the name_key of every shader in the folder */
} Shaders;

/* A run over one dub, or over recordings that have lost their text, leaves what English gave. */
static bool may_update_shader(const Draft *draft, const Store *store)
{
    const LineStep *lead = draft_lead(draft);
    if (!lead || lead->result->fault)
        return false;
    return language_is_english(lead->result->line->language) ||
           (!draft_step(draft, ENGLISH) &&
            !declaration_track(store_declaration(store, draft->entry), ENGLISH));
}

static void write_draft(Patch *patch, const Shaders *shaders, const Draft *draft)
{
    const Entry *entry = draft->entry;
    const Shader *shader = g_hash_table_lookup(shaders->file->by_key, entry->key);
    if (!draft_has_result(draft) || (!shader && g_hash_table_contains(shaders->names, entry->key)))
        return;
    const LineStep *lead = draft_lead(draft);
    const char *description = lead ? lead->result->line->transcript : "";
    g_autofree char *sample = choose_sample(draft, shaders->sound_folder);
    bool is_ours = (!shader || may_update_shader(draft, shaders->store)) &&
                   shader_write(patch, shader, entry->name, description, sample);
    g_autofree char *bytes = is_ours || !shader || !shader->sample ? game_text_encode(sample)
                                                                   : token_value(shader->sample);
    g_autofree char *played = game_text_decode(bytes);
    /* A run that follows the game has put each recording in its place. */
    for (size_t i = 0; i < draft->step_count && !shaders->store->outputs.follows_game; i++)
        if (!draft->steps[i].result->fault)
            check_place(draft->steps[i].result, played, shaders->sound_folder);
}

void sound_shaders_revise(const GArray *drafts, const Store *store, GArray *revisions)
{
    const char *path = store->outputs.shaders;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *sound_folder = system_absolute_path(folder);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    Shaders shaders = {store, NULL, sound_folder, names};
    for (guint i = 0; i < store->shader_files->len; i++) {
        const ShaderFile *file = store->shader_files->pdata[i];
        for (guint j = 0; j < file->all->len; j++)
            g_hash_table_add(names, ((Shader *)file->all->pdata[j])->key);
        if (g_ascii_strcasecmp(path_name(file->source->path), path_name(path)) == 0)
            shaders.file = file;
    }
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    g_autoptr(ShaderFile) blank = shaders.file ? NULL : shaders_parse(path, nothing);
    shaders.file = shaders.file ? shaders.file : blank;
    g_assert(shaders.file);

    const GameFile *source = shaders.file->source;
    g_autoptr(Patch) patch = patch_new(source);
    for (guint i = 0; i < drafts->len; i++)
        write_draft(patch, &shaders, &g_array_index(drafts, Draft, i));
    g_autofree char *writable = store_writable_path(store, source);
    revisions_add(revisions, writable, patch);
}
