#include "batch/update.h"

#include "files/output.h"

#include <string.h>

typedef struct {
    const Update *update;
    DeclarationFile *file;
    GPtrArray *entries;
} Target;

struct Update {
    const Project *project;
    GPtrArray *targets;
    bool is_fresh;
    Batch *batch;
    Policy policy;
};

static void target_free(void *pointer)
{
    Target *target = pointer;
    for (guint i = 0; i < target->entries->len; i++)
        ((Entry *)target->entries->pdata[i])->declaration = NULL;
    block_file_free(target->file);
    g_ptr_array_unref(target->entries);
    g_free(target);
}

static Target *add_target(Update *update, const char *path, bool is_fresh, GError **error)
{
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    DeclarationFile *file =
        is_fresh ? declarations_parse(path, nothing) : declarations_read(path, error);
    if (!file)
        return NULL;
    Target *target = g_new(Target, 1);
    *target = (Target){update, file, g_ptr_array_new()};
    g_ptr_array_add(update->targets, target);
    return target;
}

/* A declaration keeps the reference that it has. */
static void adopt_reference(Entry *entry)
{
    char *reference = declaration_reference(entry->declaration);
    if (!reference)
        return;
    if (entry->reference && strcmp(entry->reference, reference) != 0)
        task_add_warning(entry->tasks->pdata[0],
                         "the declaration keeps its %s; to use %s, change it there", reference,
                         entry->reference);
    g_free(entry->reference);
    entry->reference = reference;
}

Update *update_open(const Project *project, const char *path, bool is_fresh, GError **error)
{
    g_autoptr(Update) update = g_new0(Update, 1);
    update->project = project;
    update->is_fresh = is_fresh;
    update->targets = g_ptr_array_new_with_free_func(target_free);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < project->entries->len; i++) {
        Entry *entry = project->entries->pdata[i];
        const char *destination = is_fresh ? "" : path ? path : entry->destination;
        Target *target = g_hash_table_lookup(by_path, destination);
        if (!target) {
            target = add_target(update, destination, is_fresh, error);
            if (!target)
                return NULL;
            g_hash_table_insert(by_path, target->file->source->path, target);
        }
        entry->declaration = g_hash_table_lookup(target->file->by_key, entry->key);
        adopt_reference(entry);
        g_ptr_array_add(target->entries, entry);
    }
    return g_steal_pointer(&update);
}

void update_free(Update *update)
{
    if (update)
        g_ptr_array_unref(update->targets);
    g_free(update);
}

GPtrArray *update_files(const Update *update)
{
    GPtrArray *files = g_ptr_array_new();
    for (guint i = 0; i < update->targets->len; i++)
        g_ptr_array_add(files, ((Target *)update->targets->pdata[i])->file);
    return files;
}

static bool settle_all(const Update *update, const GPtrArray *tasks, GError **error)
{
    Policy policy = update->policy;
    return batch_run(update->batch, tasks, &(Job){.work = settle, .context = &policy}, error);
}

static GBytes *render(const Target *target)
{
    const Update *update = target->update;
    g_autoptr(Patch) patch = patch_new(target->file->source);
    for (guint i = 0; i < target->entries->len; i++)
        settle_write(patch, target->entries->pdata[i], &update->policy,
                     batch_overrides(update->batch));
    return patch_apply(patch);
}

static bool settle_target(const Target *target, GError **error)
{
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    for (guint i = 0; i < target->entries->len; i++)
        g_ptr_array_extend(tasks, ((Entry *)target->entries->pdata[i])->tasks, NULL, NULL);
    return settle_all(target->update, tasks, error);
}

/* With a dry policy. A file that cannot be written is no fault while it is up to date. */
static bool check_target(const Target *target, GError **error)
{
    const GameFile *source = target->file->source;
    if (output_check(source->path, NULL))
        return true;
    g_autoptr(GBytes) revised = settle_target(target, error) ? render(target) : NULL;
    return revised && (g_bytes_equal(revised, source->bytes) || output_check(source->path, error));
}

bool update_run(Update *update, Batch *batch, const Policy *policy, GError **error)
{
    update->batch = batch;
    update->policy = *policy;
    update->policy.is_dry = true;
    for (guint i = 0; i < update->targets->len && !policy->is_dry && !update->is_fresh; i++)
        if (!check_target(update->targets->pdata[i], error))
            return false;
    update->policy = *policy;
    return settle_all(update, update->project->tasks, error);
}

/* A person or another run has changed the file since it was read. */
static bool settle_again(Target *target, const char *path, GBytes *present, GError **error)
{
    g_autoptr(DeclarationFile) file = declarations_parse(path, present);
    if (!game_file_check(file->source, error))
        return false;
    for (guint i = 0; i < target->entries->len; i++) {
        Entry *entry = target->entries->pdata[i];
        entry->declaration = g_hash_table_lookup(file->by_key, entry->key);
    }
    block_file_free(target->file);
    target->file = g_steal_pointer(&file);
    return settle_target(target, error);
}

static GBytes *revise_target(const char *path, GBytes *present, void *pointer, GError **error)
{
    Target *target = pointer;
    if (!g_bytes_equal(present, target->file->source->bytes) &&
        !settle_again(target, path, present, error))
        return NULL;
    return render(target);
}

bool update_write(Update *update, Revisions *revisions, GError **error)
{
    for (guint i = 0; i < update->targets->len; i++) {
        Target *target = update->targets->pdata[i];
        g_autofree char *path = g_strdup(target->file->source->path);
        if (!revise(revisions, path, revise_target, target, error))
            return false;
    }
    return true;
}

GBytes *update_print(const Update *update)
{
    return update->targets->len ? render(update->targets->pdata[0]) : g_bytes_new(NULL, 0);
}
