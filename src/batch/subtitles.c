#include "batch/subtitles.h"

#include "base/error.h"
#include "files/tree.h"
#include "mod/mod.h"
#include "text/transcript.h"

#include <string.h>

/* Retail ends at 600007. */
enum { FIRST_NUMBER = 700000, NUMBER_COUNT = 300000 };

/* The language files in the folder of `path`. */
static GPtrArray *read_folder(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) paths = tree_list(folder, ".lang", false);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)language_file_free);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = game_file_load(paths->pdata[i], error);
        if (!bytes)
            return NULL;
        LanguageFile *file = language_file_parse(paths->pdata[i], bytes);
        g_ptr_array_add(files, file);
        if (!game_file_check(file->source, error))
            return NULL;
    }
    return g_steal_pointer(&files);
}

typedef struct {
    GHashTable *taken;    /* references */
    GHashTable *by_owner; /* an entry's key -> its reference in an earlier run */
} Numbers;

static void take_from_language_file(void *file_pointer, void *numbers_pointer)
{
    const LanguageFile *file = file_pointer;
    const Numbers *numbers = numbers_pointer;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, file->values);
    for (void *reference; g_hash_table_iter_next(&iterator, &reference, NULL);) {
        g_hash_table_add(numbers->taken, g_strdup(reference));
        char *owner = language_file_owner(file, reference);
        if (owner)
            g_hash_table_insert(numbers->by_owner, owner, reference);
    }
}

static void take_from_declaration(void *declaration, void *taken)
{
    char *reference = declaration_reference(declaration);
    if (reference)
        g_hash_table_add(taken, reference);
}

static void take_from_entry(void *entry, void *taken)
{
    if (((Entry *)entry)->reference)
        g_hash_table_add(taken, g_strdup(((Entry *)entry)->reference));
}

/* The name picks the number, so that sheets and branches that never meet rarely pick the same. */
static char *pick_reference(const Numbers *numbers, const char *key)
{
    const char *earlier = g_hash_table_lookup(numbers->by_owner, key);
    if (earlier)
        return g_strdup(earlier);
    for (Digest number = FIRST_NUMBER + digest_of(key) % NUMBER_COUNT;; number++) {
        char *reference = g_strdup_printf(REFERENCE_PREFIX "%ju", (uintmax_t)number);
        if (g_hash_table_add(numbers->taken, reference))
            return g_strdup(reference);
    }
}

static bool has_subtitle(const Entry *entry)
{
    const Task *lead = entry_lead(entry);
    g_autofree char *subtitle = lead ? transcript_subtitle(lead->line->transcript) : NULL;
    return subtitle && *subtitle;
}

bool subtitles_number(const Project *project, const GPtrArray *declaration_files, const char *path,
                      GError **error)
{
    g_autoptr(GPtrArray) language_files = read_folder(path, error);
    if (!language_files)
        return false;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) by_owner = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Numbers numbers = {taken, by_owner};
    g_ptr_array_foreach(language_files, take_from_language_file, &numbers);
    g_ptr_array_foreach(project->entries, take_from_entry, taken);
    g_ptr_array_foreach(project->others, take_from_entry, taken);
    for (guint i = 0; i < declaration_files->len; i++)
        g_ptr_array_foreach(((DeclarationFile *)declaration_files->pdata[i])->all,
                            take_from_declaration, taken);
    for (guint i = 0; i < project->entries->len; i++) {
        Entry *entry = project->entries->pdata[i];
        if (!entry->reference && has_subtitle(entry))
            entry->reference = pick_reference(&numbers, entry->key);
    }
    return true;
}

typedef struct {
    const Project *project;
    const char *language;
    const GPtrArray *neighbours; /* of LanguageFile, the one being written among them */
} Subtitles;

static void write_subtitle(Patch *patch, const LanguageFile *file, const Subtitles *subtitles,
                           Task *task)
{
    const char *reference = task->entry->reference;
    g_autofree char *subtitle = transcript_subtitle(task->line->transcript);
    g_autofree char *elsewhere =
        g_hash_table_contains(file->values, reference)
            ? NULL
            : mod_subtitle(subtitles->neighbours, subtitles->language, reference);
    if (elsewhere && strcmp(elsewhere, subtitle) != 0)
        task_add_warning(task, "%s has other words in another language file, and stays so",
                         reference);
    else if (!elsewhere && language_file_write(patch, file, reference, task->entry->key, subtitle))
        task_add_warning(task,
                         "a subtitle written by hand gave way to the transcript, and stays as "
                         "a comment in %s",
                         file->source->path);
}

static bool needs_subtitle(const Task *task)
{
    return !task_has_failed(task) && task->line->transcript && task->entry->reference;
}

static void warn_if_words_differ(Task *task, const Task *first)
{
    g_autofree char *subtitle = transcript_subtitle(task->line->transcript);
    g_autofree char *first_subtitle = transcript_subtitle(first->line->transcript);
    if (strcmp(subtitle, first_subtitle) != 0)
        task_add_warning(task, "%s holds the subtitle of %s; give this line a string of its own",
                         task->entry->reference, first->entry->name);
}

static GBytes *revise_file(const char *path, GBytes *present, void *pointer, GError **error)
{
    const Subtitles *subtitles = pointer;
    g_autoptr(LanguageFile) file = language_file_parse(path, present);
    if (!game_file_check(file->source, error))
        return NULL;
    g_autoptr(Patch) patch = patch_new(file->source);
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    if (!file->closing)
        patch_open_block(patch, NULL);
    for (guint i = 0; i < subtitles->project->tasks->len; i++) {
        Task *task = subtitles->project->tasks->pdata[i];
        if (!needs_subtitle(task) || strcmp(task->line->language, subtitles->language) != 0)
            continue;
        const Task *first = g_hash_table_lookup(written, task->entry->reference);
        if (first) {
            warn_if_words_differ(task, first);
        } else {
            g_hash_table_insert(written, task->entry->reference, task);
            write_subtitle(patch, file, subtitles, task);
        }
    }
    if (!file->closing)
        patch_close_block(patch);
    return patch_apply(patch);
}

/* strings/english_gate.lang is taken as strings/gate.lang. */
static char *path_for(const char *path, const char *language, const GPtrArray *languages)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *given = g_path_get_basename(path);
    g_autofree char *prefix = language_file_language(path);
    bool is_prefixed = false;
    for (guint i = 0; i < languages->len; i++)
        is_prefixed |= strcmp(prefix, languages->pdata[i]) == 0;
    is_prefixed |= strcmp(prefix, "english") == 0;
    g_autofree char *name = is_prefixed ? g_strconcat(language, given + strlen(prefix), NULL)
                                        : g_strconcat(language, "_", given, NULL);
    return mod_child(folder, name);
}

bool subtitles_write(const Project *project, const char *path, Revisions *revisions, GError **error)
{
    g_autoptr(GPtrArray) languages = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < project->tasks->len; i++) {
        const Task *task = project->tasks->pdata[i];
        if (needs_subtitle(task) &&
            !g_ptr_array_find_with_equal_func(languages, task->line->language, g_str_equal, NULL))
            g_ptr_array_add(languages, g_strdup(task->line->language));
    }
    g_autoptr(GPtrArray) neighbours = read_folder(path, error);
    for (guint i = 0; neighbours && i < languages->len; i++) {
        Subtitles subtitles = {project, languages->pdata[i], neighbours};
        g_autofree char *own_path = path_for(path, subtitles.language, languages);
        if (!revise(revisions, own_path, revise_file, &subtitles, error))
            return false;
    }
    return neighbours != NULL;
}
