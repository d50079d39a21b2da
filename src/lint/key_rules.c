#include "files/path.h"
#include "lint/entity_keys.h"
#include "lint/mod_rules.h"
#include "quake/name.h"

static char *key_of(const Token *value)
{
    g_autofree char *name = token_text(value);
    return name_key(name);
}

static bool add_inherited(GHashTable *keys, const FoundFile *original, GError **error)
{
    g_autoptr(GBytes) bytes = game_file_load(original->path, error);
    g_autoptr(GArray) values = bytes ? entity_keys_find_lines(bytes) : NULL;
    for (guint i = 0; values && i < values->len; i++)
        g_hash_table_add(keys, key_of(&g_array_index(values, Token, i)));
    return bytes != NULL;
}

static bool lint_file(const Linter *linter, const FoundFile *file, GError **error)
{
    g_autoptr(GHashTable) inherited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const FoundFile *original = found_original(file);
    if (original && !add_inherited(inherited, original, error))
        return false;
    g_autoptr(GBytes) bytes = game_file_load(file->path, error);
    g_autoptr(GArray) values = bytes ? entity_keys_find_lines(bytes) : NULL;
    for (guint i = 0; values && i < values->len; i++) {
        const Token *value = &g_array_index(values, Token, i);
        g_autofree char *name = token_text(value);
        g_autofree char *key = key_of(value);
        if (!g_hash_table_contains(linter->mod->declarations, key) &&
            !g_hash_table_contains(linter->mod->shaders, key) &&
            !g_hash_table_contains(inherited, key) && linter_wants(linter, value))
            findings_add(linter->findings, file->path, value->line, SEVERITY_WARNING,
                         "no declaration or shader is named %s, so this lipsync_ key plays "
                         "nothing%s",
                         name, linter_proviso(linter));
    }
    return bytes != NULL;
}

bool lint_keys(const Linter *linter, size_t *file_count, GError **error)
{
    static const char *const KINDS[][2] = {{"def", ".def"}, {"maps", ".map"}};
    for (size_t kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        g_autoptr(GPtrArray) files =
            search_path_list(linter->mod->search_path, KINDS[kind][0], NULL);
        for (guint i = 0; i < files->len; i++) {
            const FoundFile *file = files->pdata[i];
            if (!file->is_own || !path_has_suffix(file->name, KINDS[kind][1]))
                continue;
            if (!lint_file(linter, file, error))
                return false;
            (*file_count)++;
        }
    }
    return true;
}
