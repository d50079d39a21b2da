#include "project/project.h"

#include "base/error.h"
#include "files/file.h"
#include "files/glob.h"
#include "files/path.h"
#include "mod/recognise.h"
#include "mod/recordings.h"
#include "mod/voices.h"
#include "project/other_takes.h"
#include "quake/name.h"
#include "text/language.h"

#include <string.h>

static void fail_as_twin(Line *failed, const Line *other, const char *name)
{
    if (!failed->fault)
        g_set_error(&failed->fault, FAULT_DOMAIN, FAULT_INPUT,
                    "%s and %s would both be %s in %s; rename one", failed->origin, other->origin,
                    name, failed->language);
}

static void take_reference(Entry *entry, Line *line)
{
    const char *given = line->string_id;
    if (!given || line->fault)
        return;
    const char *number = given + (*given == '#');
    number += g_ascii_strncasecmp(number, "str_", strlen("str_")) == 0 ? strlen("str_") : 0;
    g_autofree char *reference = g_strconcat(REFERENCE_PREFIX, number, NULL);
    const char *allowed =
        number > given + 1 ? G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z "_" : G_CSET_DIGITS;
    if (!*number || number[strspn(number, allowed)])
        g_set_error(&line->fault, FAULT_DOMAIN, FAULT_INPUT,
                    "\"%s\" is not a string reference; write one such as #str_700001", given);
    else if (entry->reference && strcmp(entry->reference, reference) != 0)
        g_set_error(&line->fault, FAULT_DOMAIN, FAULT_INPUT,
                    "its string is %s, but an earlier row of this name has %s; all languages share "
                    "one",
                    reference, entry->reference);
    else if (!entry->reference)
        entry->reference = g_steal_pointer(&reference);
}

static void add_line(Entry *entry, Line *line, GHashTable *first_lines)
{
    g_autofree char *identity = g_strconcat(entry->key, " ", line->language, NULL);
    Line *twin = g_hash_table_lookup(first_lines, identity);
    /* A row with a fault may only seem a twin, as when its language is unknown. */
    if (twin && !line->fault) {
        fail_as_twin(twin, line, entry->name);
        fail_as_twin(line, twin, entry->name);
    } else if (!line->fault) {
        g_hash_table_insert(first_lines, g_steal_pointer(&identity), line);
    }
    take_reference(entry, line);
    g_ptr_array_add(entry->lines, line);
}

static bool load_lines(Project *project, const ProjectOptions *options, GError **error)
{
    InputOptions input = options->input;
    input.language = input.language ? input.language : ENGLISH;
    g_autoptr(GPtrArray) lines = input_find_lines(options->path, &input, project->warnings, error);
    if (!lines)
        return false;
    g_ptr_array_set_free_func(lines, NULL);
    other_takes_find(lines);
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) first_lines =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < lines->len; i++) {
        Line *line = lines->pdata[i];
        g_autofree char *name = name_make_safe(line->name);
        g_autofree char *key = name_key(name);
        Entry *entry = g_hash_table_lookup(by_key, key);
        if (!entry) {
            entry = entry_new(g_strdup(name), name_token(name));
            g_hash_table_insert(by_key, entry->key, entry);
            g_ptr_array_add(project->entries, entry);
        }
        add_line(entry, line, first_lines);
    }
    return true;
}

static Entry *entry_of_voice(const ModVoice *voice, const char *only_language)
{
    const Token *name = voice->shader->block.name;
    Entry *entry = entry_new(token_text(name), name_token_copy(name));
    entry->shader = voice->shader;
    entry->declaration = voice->declaration;
    entry->destination = g_strdup(voice->destination);
    for (guint i = 0; i < voice->takes->len; i++) {
        const Take *take = &g_array_index(voice->takes, Take, i);
        if (only_language && strcmp(take->language, only_language) != 0)
            continue;
        Line *line = g_new0(Line, 1);
        line->name = g_strdup(entry->name);
        line->language = take->language;
        line->audio_path = g_strdup(take->path);
        line->other_audio_path = g_strdup(take->other_path);
        line->origin = g_strdup(take->path);
        g_ptr_array_add(entry->lines, line);
    }
    return entry;
}

static bool load_mod(Project *project, const ProjectOptions *options, GError **error)
{
    if (options->input.text || options->input.name) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "--text and --name are for a single recording, but %s is a mod", options->path);
        return false;
    }
    Mod *mod = project->mod;
    if (!mod_check_sources(mod, error) || !mod_check_base(mod, error))
        return false;
    g_autoptr(GArray) voices = mod_voices(mod, &project->base_game_count);
    for (guint i = 0; i < voices->len; i++)
        g_ptr_array_add(project->entries, entry_of_voice(&g_array_index(voices, ModVoice, i),
                                                         options->input.language));
    for (guint i = 0; i < mod->warnings->len; i++)
        g_ptr_array_add(project->warnings, g_strdup(mod->warnings->pdata[i]));
    return true;
}

static bool matches_any(const Entry *entry, const GPtrArray *patterns)
{
    const char *given = ((const Line *)entry->lines->pdata[0])->name;
    for (guint i = 0; i < patterns->len; i++)
        if (glob_matches(patterns->pdata[i], entry->name) ||
            glob_matches(patterns->pdata[i], given))
            return true;
    return false;
}

static bool refuse_choice(const Project *project, const ProjectOptions *options, GError **error)
{
    const Entry *example = NULL;
    for (guint i = 0; !example && i < project->others->len; i++)
        if (((Entry *)project->others->pdata[i])->lines->len > 0)
            example = project->others->pdata[i];
    if (example)
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "%s: --only and --exclude leave no line; they match names, such as %s",
                    options->path, example->name);
    else
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "%s: no voice shader has a recording in sound/vo_%s", options->path,
                    options->input.language);
    return false;
}

static bool choose(Project *project, const ProjectOptions *options, GError **error)
{
    size_t count = 0;
    g_autofree void **all = g_ptr_array_steal(project->entries, &count);
    for (size_t i = 0; i < count; i++) {
        Entry *entry = all[i];
        bool is_chosen = entry->lines->len > 0 && !matches_any(entry, options->exclude) &&
                         (options->only->len == 0 || matches_any(entry, options->only));
        g_ptr_array_add(is_chosen ? project->entries : project->others, entry);
        project->line_count += entry->lines->len;
    }
    if (project->entries->len > 0 || count == 0)
        return true;
    return refuse_choice(project, options, error);
}

Project *project_load(const ProjectOptions *options, GError **error)
{
    if (path_is_game_file(options->path) && file_is_regular(options->path)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "%s: is only a part of a mod; name the mod's folder, which holds sound/",
                    options->path);
        return NULL;
    }
    g_autoptr(Project) project = g_new0(Project, 1);
    project->entries = g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
    project->others = g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
    project->warnings = g_ptr_array_new_with_free_func(g_free);
    project->bases = options->bases;
    const ModPlace place = {.root = options->path, .bases = options->bases};
    if (!options->input.several && !mod_recognise(&place, &project->mod, error))
        return NULL;
    bool is_loaded = (project->mod ? load_mod : load_lines)(project, options, error);
    return is_loaded && choose(project, options, error) ? g_steal_pointer(&project) : NULL;
}

void project_free(Project *project)
{
    if (!project)
        return;
    g_ptr_array_unref(project->entries);
    g_ptr_array_unref(project->others);
    g_ptr_array_unref(project->warnings);
    mod_free(project->mod);
    g_free(project);
}

static void list_entry_inputs(void *entry, void *paths)
{
    const GPtrArray *lines = ((const Entry *)entry)->lines;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        g_ptr_array_add(paths, line->audio_path);
        if (line->other_audio_path)
            g_ptr_array_add(paths, line->other_audio_path);
        if (line->transcript_path)
            g_ptr_array_add(paths, line->transcript_path);
    }
}

void project_list_inputs(const Project *project, GPtrArray *paths)
{
    g_ptr_array_foreach(project->entries, list_entry_inputs, paths);
    g_ptr_array_foreach(project->others, list_entry_inputs, paths);
}
