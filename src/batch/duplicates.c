#include "batch/duplicates.h"

#include "files/tree.h"

#include <string.h>

/* The nearest folder named lipsync above a canonical path, or NULL. */
static char *find_lipsync_folder(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const char *found = g_strrstr(lower, "/lipsync/");
    return found ? g_strndup(path, (size_t)(found - lower) + strlen("/lipsync")) : NULL;
}

static void warn_of_file(GHashTable *new_entries, const char *path, const char *shown_path)
{
    g_autoptr(DeclarationFile) file = declarations_read(path, NULL);
    for (guint i = 0; file && i < file->all->len; i++) {
        const Declaration *declaration = file->all->pdata[i];
        const Entry *entry = g_hash_table_lookup(new_entries, declaration->key);
        if (entry)
            task_add_warning(entry->tasks->pdata[0],
                             "%s:%u declares it too, and the game plays only one; delete the other",
                             shown_path, declaration->block.name->line);
    }
}

void duplicates_warn(const Project *project, const char *path)
{
    g_autofree char *own_path = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = find_lipsync_folder(own_path);
    if (!folder)
        return;
    g_autoptr(GHashTable) new_entries = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < project->entries->len; i++) {
        Entry *entry = project->entries->pdata[i];
        if (!entry->declaration && entry_has_result(entry))
            g_hash_table_insert(new_entries, entry->key, entry);
    }
    if (g_hash_table_size(new_entries) == 0)
        return;
    size_t root_length = strlen(folder) - strlen("lipsync");
    g_autoptr(GPtrArray) paths = tree_list(folder, ".lipsync", true);
    for (guint i = 0; i < paths->len; i++) {
        const char *other_path = paths->pdata[i];
        if (strcmp(other_path, own_path) != 0)
            warn_of_file(new_entries, other_path, other_path + root_length);
    }
}
