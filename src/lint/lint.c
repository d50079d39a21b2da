#include "lint/lint.h"

#include "base/error.h"
#include "files/file.h"
#include "files/path.h"
#include "files/tree.h"
#include "lint/file_rules.h"
#include "lint/mod_rules.h"

#include <string.h>

void lint_bytes(GArray *findings, const char *path, GBytes *bytes)
{
    if (path_has_suffix(path, ".lang")) {
        g_autoptr(LanguageFile) file = language_file_parse(path, bytes);
        findings_add_flaws(findings, file->source);
    } else if (path_has_suffix(path, ".sndshd")) {
        g_autoptr(ShaderFile) file = shaders_parse(path, bytes);
        findings_add_flaws(findings, file->source);
        lint_shaders(findings, file, file->by_key);
    } else {
        g_autoptr(DeclarationFile) file = declarations_parse(path, bytes);
        findings_add_flaws(findings, file->source);
        lint_declarations(findings, file, file->by_key);
    }
}

static bool lint_file(GArray *findings, const char *path, size_t *file_count, GError **error)
{
    g_autoptr(GBytes) bytes = game_file_load(path, error);
    if (bytes)
        lint_bytes(findings, path, bytes);
    (*file_count)++;
    return bytes != NULL;
}

static void lint_hidden_shaders(GArray *findings, const char *root)
{
    g_autofree char *folder = mod_child(root, "sound");
    g_autoptr(GPtrArray) paths = tree_list(folder, ".sndshd", true);
    for (guint i = 0; i < paths->len; i++)
        if (strchr((char *)paths->pdata[i] + strlen(folder) + 1, '/'))
            findings_add(findings, paths->pdata[i], 1, SEVERITY_WARNING,
                         "the game reads shaders only at the top of sound/, and ignores this file");
}

static void lint_mod(GArray *findings, const Mod *mod, const char *root)
{
    for (guint i = 0; i < mod->sources->len; i++)
        findings_add_flaws(findings, mod->sources->pdata[i]);
    for (guint i = 0; i < mod->declaration_files->len; i++)
        lint_declarations(findings, mod->declaration_files->pdata[i], mod->declarations);
    for (guint i = 0; i < mod->shader_files->len; i++)
        lint_shaders(findings, mod->shader_files->pdata[i], mod->shaders);
    for (guint i = 0; i < mod->warnings->len; i++)
        findings_add(findings, root, 0, SEVERITY_WARNING, "%s", (char *)mod->warnings->pdata[i]);
    lint_hidden_shaders(findings, root);
    lint_voices(findings, mod);
}

static bool lint_folder(GArray *findings, const char *folder, size_t *file_count, GError **error)
{
    g_autoptr(Mod) mod = mod_read(folder, error);
    if (!mod)
        return false;
    if (mod->sources->len > 0) {
        lint_mod(findings, mod, folder);
        *file_count += mod->sources->len;
        return true;
    }
    g_autoptr(GPtrArray) paths = tree_list(folder, "", true);
    size_t count_before = *file_count;
    for (guint i = 0; i < paths->len; i++)
        if (path_is_game_file(paths->pdata[i]) &&
            !lint_file(findings, paths->pdata[i], file_count, error))
            return false;
    if (*file_count == count_before)
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "%s: there is no .lipsync, .sndshd or .lang file in this folder", folder);
    return *file_count > count_before;
}

bool lint_path(GArray *findings, const char *path, size_t *file_count, GError **error)
{
    if (!file_exists(path)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "%s: there is no such file or folder", path);
        return false;
    }
    return (file_is_folder(path) ? lint_folder : lint_file)(findings, path, file_count, error);
}
