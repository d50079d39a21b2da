#include "mod/bases.h"

#include "base/error.h"
#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"
#include "input/file_finder.h"

#include <string.h>

static const char BASE_NAME[] = "q4base";

static char *find_folder(const char *parent, const char *name)
{
    g_autoptr(FileFinder) finder = file_finder_new();
    g_autofree char *path = file_finder_find(finder, parent, name);
    return file_is_folder(path) ? g_steal_pointer(&path) : NULL;
}

/* As short as `path` allows, for the sake of messages. */
static char *parent_of(const char *path)
{
    g_autofree char *bare = g_strdup(path);
    for (size_t length = strlen(bare); length > 1 && bare[length - 1] == '/';)
        bare[--length] = '\0';
    const char *name = path_name(bare);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return path_join(strcmp(bare, ".") == 0 ? "" : bare, "..");
    return g_path_get_dirname(bare);
}

/* An archive stands beside its mod's folder, or in it. */
static char *find_default(const char *root)
{
    g_autofree char *parent = parent_of(root);
    char *found = find_folder(parent, BASE_NAME);
    if (found || !file_is_regular(root))
        return found;
    g_autofree char *above = parent_of(parent);
    return find_folder(above, BASE_NAME);
}

static void note_game_part(const char *name, NodeKind kind, void *is_found)
{
    static const char *const FOLDERS[] = {"sound", "lipsync", "strings", "def", "maps"};
    *(bool *)is_found |= path_is_archive(name);
    for (size_t i = 0; kind == NODE_FOLDER && i < G_N_ELEMENTS(FOLDERS); i++)
        *(bool *)is_found |= g_ascii_strcasecmp(name, FOLDERS[i]) == 0;
}

static bool check_base(const char *path, GError **error)
{
    const FileStatus status = file_status(path);
    bool is_game = status.kind == NODE_FILE && path_is_archive(path);
    tree_walk(path, TREE_TOP_ONLY, note_game_part, &is_game, NULL);
    if (is_game)
        return true;
    g_autofree char *inner = find_folder(path, BASE_NAME);
    if (status.cause)
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "--base %s: %s", path, status.cause);
    else
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "--base %s: there is no .pk4 file or sound/ folder here; name %s", path,
                    inner ? inner : "the game's q4base folder");
    return false;
}

GPtrArray *bases_find(const ModPlace *place, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; place->bases && i < place->bases->len; i++) {
        if (!check_base(place->bases->pdata[i], error))
            return NULL;
        g_ptr_array_add(paths, g_strdup(place->bases->pdata[i]));
    }
    char *beside = paths->len == 0 ? find_default(place->root) : NULL;
    if (beside)
        g_ptr_array_add(paths, beside);
    return g_steal_pointer(&paths);
}
