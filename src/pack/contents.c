#include "pack/contents.h"

#include "base/error.h"
#include "files/path.h"
#include "input/text_file.h"
#include "pack/file_types.h"

#include <string.h>

/* The sample_key of every word in the shaders that might be a path outside sound/. */
static GHashTable *find_outside_samples(const Mod *mod)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < mod->shader_files->len; i++) {
        const GameFile *file = ((ShaderFile *)mod->shader_files->pdata[i])->source;
        for (const Token *token = game_file_tokens(file); token->kind != TOKEN_END; token++) {
            g_autofree char *text = token_text(token);
            if (strpbrk(text, "/\\.") && !path_below(text, "sound"))
                g_hash_table_add(keys, sample_key(text));
        }
    }
    return keys;
}

static bool is_read_by_game(const char *name, GHashTable *outside_samples)
{
    if (file_type_is_players(name))
        return false;
    if (!file_type_is_recording(name))
        return file_type_is_known(name);
    g_autofree char *text = text_from_file_name(name);
    g_autofree char *key = sample_key(text);
    return path_below(name, "sound") || g_hash_table_contains(outside_samples, key);
}

/* Adds what the file includes to `pending`. The game looks for it beside the file, and then from
 * the top. `own` has the mod's files by their names in lower case. */
static bool add_includes(const FoundFile *file, GHashTable *own, GQueue *pending, GError **error)
{
    g_autoptr(GBytes) bytes = game_file_load(file->path, error);
    if (!bytes)
        return false;
    g_autofree char *folder = g_path_get_dirname(file->name);
    Lexer lexer = {.next = g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : ""};
    for (Token token; (token = lexer_next(&lexer)).kind != TOKEN_END;) {
        if (!token_is(&token, "#include"))
            continue;
        token = lexer_next(&lexer);
        g_autofree char *written = g_strdelimit(token_text(&token), "\\", '/');
        g_autofree char *beside = path_join(folder, written);
        const char *const names[] = {beside, written};
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
            g_autofree char *key = g_ascii_strdown(names[i], -1);
            FoundFile *included = g_hash_table_lookup(own, key);
            if (included)
                g_queue_push_tail(pending, included);
        }
    }
    return true;
}

/* The set of the mod's GUIs and scripts, and of all that they include. */
static GHashTable *find_included(const GPtrArray *found, GError **error)
{
    g_autoptr(GHashTable) own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GQueue) pending = g_queue_new();
    for (guint i = 0; i < found->len; i++) {
        FoundFile *file = found->pdata[i];
        if (!file->is_own)
            continue;
        g_hash_table_insert(own, g_ascii_strdown(file->name, -1), file);
        if (file_type_may_include(file->name) && file_type_is_known(file->name) &&
            !file_type_is_players(file->name))
            g_queue_push_tail(pending, file);
    }
    g_autoptr(GHashTable) included = g_hash_table_new(NULL, NULL);
    for (FoundFile *file; (file = g_queue_pop_head(pending));)
        if (g_hash_table_add(included, file) && !add_includes(file, own, pending, error))
            return NULL;
    return g_steal_pointer(&included);
}

Contents *contents_choose(const Mod *mod, GError **error)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) found = search_path_list(mod->search_path, "", faults);
    if (faults->len > 0) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, faults->pdata[0]);
        return NULL;
    }
    g_autoptr(GHashTable) included = find_included(found, error);
    if (!included)
        return NULL;
    Contents *contents = g_new(Contents, 1);
    *contents = (Contents){g_steal_pointer(&found), g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(GHashTable) outside_samples = find_outside_samples(mod);
    for (guint i = 0; i < contents->found->len; i++) {
        FoundFile *file = contents->found->pdata[i];
        if (!file->is_own || (path_is_archive(file->name) && !strchr(file->name, '/')))
            continue;
        const bool ships =
            g_hash_table_contains(included, file) || is_read_by_game(file->name, outside_samples);
        g_ptr_array_add(ships ? contents->packed : contents->left_out, file);
    }
    return contents;
}

void contents_free(Contents *contents)
{
    if (!contents)
        return;
    g_ptr_array_unref(contents->packed);
    g_ptr_array_unref(contents->left_out);
    g_ptr_array_unref(contents->found);
    g_free(contents);
}
