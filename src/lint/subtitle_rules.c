#include "files/path.h"
#include "lint/mod_rules.h"
#include "mod/recordings.h"
#include "quake/spoken_form.h"
#include "text/language.h"

#include <string.h>

typedef struct {
    const Linter *linter;
    GPtrArray *languages; /* English, and those that the mod has voices or texts in */
    GHashTable *loaded;   /* "LANGUAGE REFERENCE" -> the last LanguageFile that the game loads */
    GHashTable *holders;  /* a reference -> the first Declaration with it and a description */
} Subtitles;

static const FoundFile *found_of(const Subtitles *subtitles, const LanguageFile *file)
{
    return mod_found(subtitles->linter->mod, file->source);
}

static const LanguageFile *find_loaded(const Subtitles *subtitles, const char *language,
                                       const char *reference)
{
    g_autofree char *key = g_strconcat(language, " ", reference, NULL);
    return g_hash_table_lookup(subtitles->loaded, key);
}

static void note_entries(const Subtitles *subtitles, LanguageFile *file)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, file->values);
    for (void *reference; g_hash_table_iter_next(&iterator, &reference, NULL);) {
        const LanguageFile *known = find_loaded(subtitles, file->language, reference);
        if (!known ||
            path_compare(found_of(subtitles, known)->name, found_of(subtitles, file)->name) < 0)
            g_hash_table_insert(subtitles->loaded,
                                g_strconcat(file->language, " ", reference, NULL), file);
    }
}

static void lint_hidden_entries(const Subtitles *subtitles, const LanguageFile *file)
{
    const LanguageFile *original = inherited_original(subtitles->linter->inherited, file->source);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, file->values);
    for (void *reference, *value; g_hash_table_iter_next(&iterator, &reference, &value);) {
        const LanguageFile *winner = find_loaded(subtitles, file->language, reference);
        if (winner == file || found_of(subtitles, winner)->is_own)
            continue;
        g_autofree char *text = language_file_text(file, reference);
        g_autofree char *winning = language_file_text(winner, reference);
        g_autofree char *copied = original ? language_file_text(original, reference) : NULL;
        if (g_strcmp0(text, winning) != 0 && g_strcmp0(text, copied) != 0)
            findings_add(subtitles->linter->findings, file->source->path, ((Token *)value)->line,
                         SEVERITY_WARNING,
                         "the game takes %s from %s, which it loads later; give this file a name "
                         "that sorts after that one",
                         (char *)reference, winner->source->path);
    }
}

static void lint_shared_number(const Subtitles *subtitles, const Declaration *later,
                               const char *reference)
{
    const Linter *linter = subtitles->linter;
    const Declaration *first = g_hash_table_lookup(subtitles->holders, reference);
    if (!first) {
        g_hash_table_insert(subtitles->holders, g_strdup(reference), (void *)(uintptr_t)later);
        return;
    }
    const Declaration *own = linter_is_new_value(linter, later, later->text) ? later : first;
    const Declaration *other = own == later ? first : later;
    if (!linter_is_new_value(linter, own, own->text) ||
        (!linter_wants(linter, own->block.name) && !linter_wants(linter, other->block.name)))
        return;
    g_autofree char *own_words = token_text(own->description);
    g_autofree char *other_words = token_text(other->description);
    g_autofree char *own_name = token_text(own->block.name);
    g_autofree char *other_name = token_text(other->block.name);
    if (!has_same_words(own_words, other_words) && !has_same_words(own_words, "") &&
        !has_same_words(other_words, ""))
        findings_add(linter->findings, own->file->path, own->text->line, SEVERITY_WARNING,
                     "%s shares %s with %s at %s:%u, whose words differ, so one of them has the "
                     "wrong text; give it a number of its own",
                     own_name, reference, other_name, other->file->path, other->text->line);
}

static void lint_missing_texts(const Subtitles *subtitles, const Declaration *declaration,
                               const char *reference)
{
    const Linter *linter = subtitles->linter;
    const bool is_only_dubbed =
        declaration->tracks->len > 0 && !declaration_track(declaration, ENGLISH);
    for (guint i = 0; i < subtitles->languages->len; i++)
        if (!find_loaded(subtitles, subtitles->languages->pdata[i], reference) &&
            !(is_only_dubbed && language_is_english(subtitles->languages->pdata[i])))
            findings_add(linter->findings, declaration->file->path, declaration->text->line,
                         SEVERITY_WARNING,
                         "%s is in no strings/%s_*.lang, so the line has no text there%s",
                         reference, (char *)subtitles->languages->pdata[i], linter_proviso(linter));
}

static void lint_reference(void *pointer, void *context)
{
    const Subtitles *subtitles = context;
    const Linter *linter = subtitles->linter;
    const Declaration *declaration = pointer;
    g_autofree char *reference = declaration_reference(declaration);
    if (!reference)
        return;
    if (linter_wants(linter, declaration->block.name) &&
        linter_is_new_value(linter, declaration, declaration->text))
        lint_missing_texts(subtitles, declaration, reference);
    if (declaration->description &&
        g_hash_table_lookup(linter->mod->declarations, declaration->key) == declaration)
        lint_shared_number(subtitles, declaration, reference);
}

static bool has_language(GPtrArray *languages, const char *language)
{
    return g_ptr_array_find_with_equal_func(languages, language, g_str_equal, NULL);
}

void lint_subtitles(const Linter *linter)
{
    const Mod *mod = linter->mod;
    g_autoptr(GPtrArray) languages = mod_spoken_languages(mod);
    g_autoptr(GHashTable) loaded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) holders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Subtitles subtitles = {linter, languages, loaded, holders};
    if (!has_language(languages, ENGLISH))
        g_ptr_array_add(languages, g_strdup(ENGLISH));
    for (guint i = 0; i < mod->language_files->len; i++) {
        const LanguageFile *file = mod->language_files->pdata[i];
        if (found_of(&subtitles, file)->is_own && !has_language(languages, file->language))
            g_ptr_array_add(languages, g_strdup(file->language));
    }
    for (guint i = 0; i < mod->language_files->len; i++)
        if (has_language(languages, ((LanguageFile *)mod->language_files->pdata[i])->language))
            note_entries(&subtitles, mod->language_files->pdata[i]);
    for (guint i = 0; linter_wants_all(linter) && i < mod->language_files->len; i++)
        if (found_of(&subtitles, mod->language_files->pdata[i])->is_own)
            lint_hidden_entries(&subtitles, mod->language_files->pdata[i]);
    for (guint i = 0; i < mod->declaration_files->len; i++)
        g_ptr_array_foreach(((DeclarationFile *)mod->declaration_files->pdata[i])->all,
                            lint_reference, &subtitles);
}
