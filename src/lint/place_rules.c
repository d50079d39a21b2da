#include "lint/mod_rules.h"
#include "mod/kinds.h"
#include "mod/recordings.h"
#include "text/language.h"

static void lint_place(GArray *findings, const FoundFile *file)
{
    if (file->is_unlisted && (is_declaration_file(file->name) || is_language_file(file->name)))
        findings_add(findings, file->path, 1, SEVERITY_ERROR,
                     "the game never loads this file, as no archive has an entry for its folder; "
                     "make the archive with lipsmith pack");
    else if (path_has_suffix(file->name, ".sndshd") && !is_shader_file(file->name))
        findings_add(findings, file->path, 1, SEVERITY_WARNING,
                     "the game reads shaders only at the top of sound/, and ignores this file");
}

/* The mod's file takes the place of the whole of the base game's. */
static void lint_lost_blocks(const Linter *linter, const GPtrArray *files, GHashTable *played)
{
    for (guint i = 0; i < files->len; i++) {
        const GameFile *source = ((BlockFile *)files->pdata[i])->source;
        const BlockFile *original = inherited_original(linter->inherited, source);
        if (!original)
            continue;
        size_t lost_count = 0;
        const char *example = NULL;
        GHashTableIter iterator;
        g_hash_table_iter_init(&iterator, original->by_key);
        for (void *key; g_hash_table_iter_next(&iterator, &key, NULL);)
            if (!g_hash_table_contains(played, key) &&
                (lost_count++ == 0 || strcmp(key, example) < 0))
                example = key;
        if (lost_count > 0)
            findings_add(linter->findings, source->path, 1, SEVERITY_WARNING,
                         "it replaces the whole of %s, so the game loses %zu of the names there, "
                         "such as %s; rename it, or start from a copy of that file",
                         original->source->path, lost_count, example);
    }
}

static bool has_voice_subfolder(const Mod *mod, const char *folder)
{
    for (guint i = 0; i < mod->found->len; i++) {
        const FoundFile *file = mod->found->pdata[i];
        const char *below = path_below(file->name, folder);
        if (below && strchr(below, '/') && !file->is_unlisted)
            return true;
    }
    return false;
}

/* The game always has English voices of its own. */
static void lint_voice_folders(const Linter *linter)
{
    g_autoptr(GPtrArray) languages = mod_spoken_languages(linter->mod);
    for (guint i = 0; i < languages->len; i++) {
        g_autofree char *folder = g_strconcat(VOICE_FOLDER_PREFIX, languages->pdata[i], NULL);
        if (!language_is_english(languages->pdata[i]) && !has_voice_subfolder(linter->mod, folder))
            findings_add(linter->findings, linter->mod->root, 0, SEVERITY_WARNING,
                         "the game is reported to offer a language's voices only if %s holds a "
                         "subfolder, with an entry of its own in an archive",
                         folder);
    }
}

void lint_places(const Linter *linter)
{
    const Mod *mod = linter->mod;
    for (guint i = 0; i < mod->found->len; i++)
        if (((FoundFile *)mod->found->pdata[i])->is_own)
            lint_place(linter->findings, mod->found->pdata[i]);
    for (guint i = 0; i < mod->warnings->len; i++)
        findings_add_text(linter->findings, mod->root, 0, SEVERITY_WARNING,
                          mod->warnings->pdata[i]);
    lint_lost_blocks(linter, mod->declaration_files, mod->declarations);
    lint_lost_blocks(linter, mod->shader_files, mod->shaders);
    lint_voice_folders(linter);
}
