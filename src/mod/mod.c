#include "mod/mod.h"

#include "files/file.h"
#include "files/tree.h"
#include "input/file_finder.h"
#include "mod/takes.h"

#include <string.h>

char *mod_child(const char *root, const char *name)
{
    g_autoptr(FileFinder) finder = file_finder_new();
    return file_finder_find(finder, root, name);
}

static GPtrArray *list_subfolder(const char *root, const char *name, const char *suffix,
                                 bool descends)
{
    g_autofree char *folder = mod_child(root, name);
    return tree_list(folder, suffix, descends);
}

bool mod_exists(const char *path)
{
    if (!file_is_folder(path))
        return false;
    g_autoptr(GPtrArray) shader_paths = list_subfolder(path, "sound", ".sndshd", false);
    return shader_paths->len > 0;
}

static void add_if_absent(void *key, void *value, void *table)
{
    if (!g_hash_table_contains(table, key))
        g_hash_table_insert(table, key, value);
}

static void add_shaders(Mod *mod, const char *path, GBytes *bytes)
{
    ShaderFile *file = shaders_parse(path, bytes);
    g_ptr_array_add(mod->shader_files, file);
    g_ptr_array_add(mod->sources, file->source);
    g_hash_table_foreach(file->by_key, add_if_absent, mod->shaders);
}

static void add_declarations(Mod *mod, const char *path, GBytes *bytes)
{
    DeclarationFile *file = declarations_parse(path, bytes);
    g_ptr_array_add(mod->declaration_files, file);
    g_ptr_array_add(mod->sources, file->source);
    g_hash_table_foreach(file->by_key, add_if_absent, mod->declarations);
}

static void add_subtitles(Mod *mod, const char *path, GBytes *bytes)
{
    LanguageFile *file = language_file_parse(path, bytes);
    g_ptr_array_add(mod->language_files, file);
    g_ptr_array_add(mod->sources, file->source);
}

static bool read_files(Mod *mod, const char *root, GError **error)
{
    static const struct {
        const char *folder;
        const char *suffix;
        bool descends;
        void (*add)(Mod *mod, const char *path, GBytes *bytes);
    } KINDS[] = {
        {"sound", ".sndshd", false, add_shaders},
        {"lipsync", ".lipsync", true, add_declarations},
        {"strings", ".lang", false, add_subtitles},
    };
    for (size_t kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        g_autoptr(GPtrArray) paths =
            list_subfolder(root, KINDS[kind].folder, KINDS[kind].suffix, KINDS[kind].descends);
        for (guint i = 0; i < paths->len; i++) {
            g_autoptr(GBytes) bytes = game_file_load(paths->pdata[i], error);
            if (!bytes)
                return false;
            KINDS[kind].add(mod, paths->pdata[i], bytes);
        }
    }
    return true;
}

Mod *mod_read(const char *root, GError **error)
{
    g_autoptr(Mod) mod = g_new(Mod, 1);
    g_autofree char *sound_folder = mod_child(root, "sound");
    mod->lipsync_folder = mod_child(root, "lipsync");
    mod->shader_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free);
    mod->declaration_files = g_ptr_array_new_with_free_func((GDestroyNotify)block_file_free);
    mod->language_files = g_ptr_array_new_with_free_func((GDestroyNotify)language_file_free);
    mod->sources = g_ptr_array_new();
    mod->shaders = g_hash_table_new(g_str_hash, g_str_equal);
    mod->declarations = g_hash_table_new(g_str_hash, g_str_equal);
    mod->warnings = g_ptr_array_new_with_free_func(g_free);
    mod->takes = takes_find(sound_folder, mod->warnings);
    return read_files(mod, root, error) ? g_steal_pointer(&mod) : NULL;
}

void mod_free(Mod *mod)
{
    if (!mod)
        return;
    g_free(mod->lipsync_folder);
    g_hash_table_unref(mod->shaders);
    g_hash_table_unref(mod->declarations);
    g_hash_table_unref(mod->takes);
    g_ptr_array_unref(mod->sources);
    g_ptr_array_unref(mod->shader_files);
    g_ptr_array_unref(mod->declaration_files);
    g_ptr_array_unref(mod->language_files);
    g_ptr_array_unref(mod->warnings);
    g_free(mod);
}

bool mod_is_voice(const Mod *mod, const Shader *shader)
{
    return g_hash_table_lookup(mod->shaders, shader->key) == shader &&
           (shader->has_voice_sample || g_hash_table_contains(mod->declarations, shader->key));
}

const GArray *mod_takes(const Mod *mod, const Token *sample)
{
    if (!sample)
        return NULL;
    g_autofree char *path = token_text(sample);
    g_autofree char *key = takes_key(path);
    return g_hash_table_lookup(mod->takes, key);
}

char *mod_subtitle(const GPtrArray *language_files, const char *language, const char *reference)
{
    char *subtitle = NULL;
    for (guint i = reference ? language_files->len : 0; !subtitle && i-- > 0;) {
        const LanguageFile *file = language_files->pdata[i];
        if (strcmp(file->language, language) == 0)
            subtitle = language_file_text(file, reference);
    }
    return subtitle;
}
