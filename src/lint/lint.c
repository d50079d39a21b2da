#include "lint/lint.h"

#include "base/error.h"
#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"
#include "lint/file_rules.h"
#include "lint/mod_rules.h"
#include "mod/recordings.h"

static void lint_alone(const Linter *linter, const char *path, GBytes *bytes)
{
    if (path_has_suffix(path, ".lang")) {
        g_autoptr(LanguageFile) file = language_file_parse(path, bytes);
        lint_flaws(linter, file->source, NULL);
    } else if (path_has_suffix(path, ".sndshd")) {
        g_autoptr(ShaderFile) file = shaders_parse(path, bytes);
        lint_shaders(linter, file, file->by_key);
    } else {
        g_autoptr(DeclarationFile) file = declarations_parse(path, bytes);
        lint_declarations(linter, file, file->by_key);
    }
}

void lint_bytes(GArray *findings, const char *path, GBytes *bytes)
{
    lint_alone(&(Linter){.findings = findings}, path, bytes);
}

static bool lint_file(Lint *lint, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = game_file_load(path, error);
    if (bytes)
        lint_alone(&(Linter){.findings = lint->findings,
                             .only = lint->only,
                             .has_match = &lint->has_match},
                   path, bytes);
    lint->file_count++;
    return bytes != NULL;
}

static void lint_own_files(const Linter *linter, const Mod *mod)
{
    for (guint i = 0; i < mod->declaration_files->len; i++)
        if (mod_owns(mod, ((DeclarationFile *)mod->declaration_files->pdata[i])->source))
            lint_declarations(linter, mod->declaration_files->pdata[i], mod->declarations);
    for (guint i = 0; i < mod->shader_files->len; i++)
        if (mod_owns(mod, ((ShaderFile *)mod->shader_files->pdata[i])->source))
            lint_shaders(linter, mod->shader_files->pdata[i], mod->shaders);
    for (guint i = 0; i < mod->language_files->len; i++) {
        const GameFile *source = ((LanguageFile *)mod->language_files->pdata[i])->source;
        const LanguageFile *original = inherited_original(linter->inherited, source);
        if (mod_owns(mod, source))
            lint_flaws(linter, source, original ? original->source : NULL);
    }
}

bool lint_mod(Lint *lint, const Mod *mod, GError **error)
{
    g_autoptr(Inherited) inherited = mod->has_base ? inherited_read(mod, error) : NULL;
    if ((mod->has_base && !inherited) || !mod_check_base(mod, error))
        return false;
    const Linter linter = {lint->findings, lint->only, &lint->has_match, mod, inherited};
    lint_own_files(&linter, mod);
    lint_voices(&linter);
    lint_subtitles(&linter);
    if (linter_wants_all(&linter))
        lint_places(&linter);
    lint->file_count += mod->sources->len;
    return lint_keys(&linter, &lint->file_count, error);
}

static bool has_own_parts(const Mod *mod)
{
    for (guint i = 0; i < mod->found->len; i++) {
        const FoundFile *file = mod->found->pdata[i];
        if (file->is_own && file->is_unlisted)
            return true;
    }
    return mod->sources->len > 0 || g_hash_table_size(mod->takes) > 0;
}

static bool lint_loose_files(Lint *lint, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = tree_list(folder, "", true);
    for (guint i = 0; i < paths->len; i++)
        if (path_is_game_file(paths->pdata[i]) && !lint_file(lint, paths->pdata[i], error))
            return false;
    return true;
}

static bool lint_tree(Lint *lint, const ModPlace *place, GError **error)
{
    g_autoptr(Mod) mod = mod_open(place, error);
    const size_t count_before = lint->file_count;
    if (!mod || !lint_mod(lint, mod, error))
        return false;
    if (has_own_parts(mod) || lint->file_count > count_before)
        return true;
    if (!lint_loose_files(lint, place->root, error))
        return false;
    if (lint->file_count == count_before)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    file_is_folder(place->root)
                        ? "%s: there is no .lipsync, .sndshd or .lang file in this folder"
                        : "%s: the game finds no lip sync in this archive; sound/, lipsync/ and "
                          "strings/ must be at its top, not in a folder",
                    place->root);
    return lint->file_count > count_before;
}

bool lint_path(Lint *lint, const ModPlace *place, GError **error)
{
    const char *path = place->root;
    if (!file_exists(path)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s: there is no such file or folder", path);
        return false;
    }
    if (file_is_folder(path) || path_is_archive(path) || path_has_suffix(path, ".zip"))
        return lint_tree(lint, place, error);
    return lint_file(lint, path, error);
}
