#include "batch/sound_shaders.h"

#include "files/tree.h"
#include "input/file_name.h"
#include "input/text_file.h"
#include "mod/takes.h"
#include "quake/game_text.h"
#include "quake/shaders.h"

#include <string.h>

/* The name_key of every shader in the folder of `path`. */
static GHashTable *read_names(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) paths = tree_list(folder, ".sndshd", false);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = game_file_load(paths->pdata[i], error);
        g_autoptr(ShaderFile) file = bytes ? shaders_parse(paths->pdata[i], bytes) : NULL;
        if (!file || !game_file_check(file->source, error))
            return NULL;
        for (guint j = 0; j < file->all->len; j++)
            g_hash_table_add(names, g_strdup(((Shader *)file->all->pdata[j])->key));
    }
    return g_steal_pointer(&names);
}

bool sound_shaders_check(const char *path, GError **error)
{
    g_autoptr(GHashTable) names = read_names(path, error);
    return names != NULL;
}

/* What a shader in `sound_folder` would call the recording; NULL if it lies outside that. */
static char *sample_of(const Task *task, const char *sound_folder)
{
    g_autofree char *path = g_canonicalize_filename(task->line->audio_path, NULL);
    size_t length = strlen(sound_folder);
    if (g_ascii_strncasecmp(path, sound_folder, length) != 0 || path[length] != '/')
        return NULL;
    g_autofree char *below = text_from_file_name(path + length);
    return g_strconcat("sound", below, NULL);
}

/* The English recording's path, else another's, else the entry's name. */
static char *choose_sample(const Entry *entry, const char *sound_folder)
{
    char *chosen = NULL;
    for (guint i = 0; i < entry->tasks->len; i++) {
        const Task *task = entry->tasks->pdata[i];
        g_autofree char *sample = task_has_failed(task) ? NULL : sample_of(task, sound_folder);
        if (sample && (!chosen || strcmp(task->line->language, "english") == 0)) {
            g_free(chosen);
            chosen = takes_key(sample);
        }
    }
    return chosen ? chosen : g_strconcat(VOICE_PREFIX, entry->key, NULL);
}

static void check_place(Task *task, const char *sample, const char *sound_folder)
{
    g_autofree char *key = takes_key(sample);
    bool is_voice = g_str_has_prefix(key, VOICE_PREFIX);
    g_autofree char *wanted = is_voice ? g_strconcat("sound/vo_", task->line->language, "/",
                                                     key + strlen(VOICE_PREFIX), NULL)
                                       : g_strdup(key);
    g_autofree char *own = sample_of(task, sound_folder);
    g_autofree char *own_key = own ? sample_key(own) : NULL;
    if (g_strcmp0(own_key, wanted) == 0)
        return;
    g_autofree char *copy = g_build_filename(sound_folder, strchr(wanted, '/'), NULL);
    g_autofree char *wav = g_strconcat(copy, ".wav", NULL);
    g_autofree char *ogg = g_strconcat(copy, ".ogg", NULL);
    if (!g_file_test(wav, G_FILE_TEST_EXISTS) && !g_file_test(ogg, G_FILE_TEST_EXISTS))
        task_add_warning(task,
                         "the game will look for this recording at %s.wav or .ogg in the mod; "
                         "put it there",
                         wanted);
}

typedef struct {
    const Project *project;
    const char *sound_folder;
    GHashTable *names;
} Shaders;

/* A run over one dub, or over recordings that have lost their text, leaves what English gave. */
static bool may_update_shader(const Entry *entry)
{
    const Task *lead = entry_lead(entry);
    if (lead && strcmp(lead->line->language, "english") == 0)
        return !task_has_failed(lead);
    return lead && !declaration_track(entry->declaration, "english");
}

static void write_entry(Patch *patch, const ShaderFile *file, const Shaders *shaders,
                        const Entry *entry)
{
    const Shader *shader = g_hash_table_lookup(file->by_key, entry->key);
    if (!entry_has_result(entry) || (!shader && g_hash_table_contains(shaders->names, entry->key)))
        return;
    const Task *lead = entry_lead(entry);
    g_autofree char *sample = choose_sample(entry, shaders->sound_folder);
    bool is_ours =
        (!shader || may_update_shader(entry)) &&
        shader_write(patch, shader, entry->name, lead ? lead->line->transcript : "", sample);
    g_autofree char *bytes = is_ours || !shader || !shader->sample ? game_text_encode(sample)
                                                                   : token_value(shader->sample);
    g_autofree char *played = game_text_decode(bytes);
    for (guint i = 0; i < entry->tasks->len; i++)
        if (!task_has_failed(entry->tasks->pdata[i]))
            check_place(entry->tasks->pdata[i], played, shaders->sound_folder);
}

static GBytes *revise_file(const char *path, GBytes *present, void *pointer, GError **error)
{
    const Shaders *shaders = pointer;
    g_autoptr(ShaderFile) file = shaders_parse(path, present);
    if (!game_file_check(file->source, error))
        return NULL;
    g_autoptr(Patch) patch = patch_new(file->source);
    for (guint i = 0; i < shaders->project->entries->len; i++)
        write_entry(patch, file, shaders, shaders->project->entries->pdata[i]);
    return patch_apply(patch);
}

bool sound_shaders_write(const Project *project, const char *path, Revisions *revisions,
                         GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *sound_folder = g_canonicalize_filename(folder, NULL);
    g_autoptr(GHashTable) names = read_names(path, error);
    Shaders shaders = {project, sound_folder, names};
    return names && revise(revisions, path, revise_file, &shaders, error);
}
