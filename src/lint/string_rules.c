#include "files/path.h"
#include "lint/mod_rules.h"
#include "mod/recordings.h"
#include "text/language.h"
#include "text/transcript.h"

#include <string.h>

typedef struct {
    const Linter *linter;
    GPtrArray *languages; /* English, and those that the mod has voices or texts in */
    GHashTable *loaded;   /* "LANGUAGE REFERENCE" -> the last LanguageFile that the game loads */
    GHashTable *holders;  /* a reference -> the first Declaration with it and a description */
} Strings;

static const FoundFile *found_of(const Strings *strings, const LanguageFile *file)
{
    return mod_found(strings->linter->mod, file->source);
}

static const LanguageFile *find_loaded(const Strings *strings, const char *language,
                                       const char *reference)
{
    g_autofree char *key = g_strconcat(language, " ", reference, NULL);
    return g_hash_table_lookup(strings->loaded, key);
}

static void note_entries(const Strings *strings, LanguageFile *file)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, file->values);
    for (void *reference; g_hash_table_iter_next(&iterator, &reference, NULL);) {
        const LanguageFile *known = find_loaded(strings, file->language, reference);
        if (!known ||
            path_compare(found_of(strings, known)->name, found_of(strings, file)->name) < 0)
            g_hash_table_insert(strings->loaded, g_strconcat(file->language, " ", reference, NULL),
                                file);
    }
}

static void lint_hidden_entries(const Strings *strings, const LanguageFile *file)
{
    const LanguageFile *original = inherited_original(strings->linter->inherited, file->source);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, file->values);
    for (void *reference, *value; g_hash_table_iter_next(&iterator, &reference, &value);) {
        const LanguageFile *winner = find_loaded(strings, file->language, reference);
        if (winner == file || found_of(strings, winner)->is_own)
            continue;
        g_autofree char *text = language_file_text(file, reference);
        g_autofree char *winning = language_file_text(winner, reference);
        g_autofree char *copied = original ? language_file_text(original, reference) : NULL;
        if (g_strcmp0(text, winning) != 0 && g_strcmp0(text, copied) != 0)
            findings_add(strings->linter->findings, file->source->path, ((Token *)value)->line,
                         SEVERITY_WARNING,
                         "the game takes %s from %s, which it loads later; give this file a name "
                         "that sorts after that one",
                         (char *)reference, winner->source->path);
    }
}

/* Letters and digits only, in one case. */
static char *words_of(const Token *description)
{
    g_autofree char *text = token_text(description);
    g_autofree char *subtitle = transcript_subtitle(text);
    GString *words = g_string_new(NULL);
    for (const char *next = subtitle; *next; next = g_utf8_next_char(next))
        if (g_unichar_isalnum(g_utf8_get_char(next)))
            g_string_append_unichar(words, g_unichar_tolower(g_utf8_get_char(next)));
    return g_string_free(words, FALSE);
}

static void lint_shared_number(const Strings *strings, const Declaration *later,
                               const char *reference)
{
    const Linter *linter = strings->linter;
    const Declaration *first = g_hash_table_lookup(strings->holders, reference);
    if (!first) {
        g_hash_table_insert(strings->holders, g_strdup(reference), (void *)(uintptr_t)later);
        return;
    }
    const Declaration *own = linter_is_new_value(linter, later, later->text) ? later : first;
    const Declaration *other = own == later ? first : later;
    if (!linter_is_new_value(linter, own, own->text) ||
        (!linter_wants(linter, own->block.name) && !linter_wants(linter, other->block.name)))
        return;
    g_autofree char *own_words = words_of(own->description);
    g_autofree char *other_words = words_of(other->description);
    g_autofree char *own_name = token_text(own->block.name);
    g_autofree char *other_name = token_text(other->block.name);
    if (*own_words && *other_words && strcmp(own_words, other_words) != 0)
        findings_add(linter->findings, own->file->path, own->text->line, SEVERITY_WARNING,
                     "%s shares %s with %s at %s:%u, whose words differ, so one of them has the "
                     "wrong text; give it a number of its own",
                     own_name, reference, other_name, other->file->path, other->text->line);
}

static void lint_missing_texts(const Strings *strings, const Declaration *declaration,
                               const char *reference)
{
    const Linter *linter = strings->linter;
    const bool is_only_dubbed =
        declaration->tracks->len > 0 && !declaration_track(declaration, ENGLISH);
    for (guint i = 0; i < strings->languages->len; i++)
        if (!find_loaded(strings, strings->languages->pdata[i], reference) &&
            !(is_only_dubbed && language_is_english(strings->languages->pdata[i])))
            findings_add(linter->findings, declaration->file->path, declaration->text->line,
                         SEVERITY_WARNING,
                         "%s is in no strings/%s_*.lang, so the line has no text there%s",
                         reference, (char *)strings->languages->pdata[i], linter_proviso(linter));
}

static void lint_reference(void *pointer, void *context)
{
    const Strings *strings = context;
    const Linter *linter = strings->linter;
    const Declaration *declaration = pointer;
    g_autofree char *reference = declaration_reference(declaration);
    if (!reference)
        return;
    if (linter_wants(linter, declaration->block.name) &&
        linter_is_new_value(linter, declaration, declaration->text))
        lint_missing_texts(strings, declaration, reference);
    if (declaration->description &&
        g_hash_table_lookup(linter->mod->declarations, declaration->key) == declaration)
        lint_shared_number(strings, declaration, reference);
}

static bool has_language(GPtrArray *languages, const char *language)
{
    return g_ptr_array_find_with_equal_func(languages, language, g_str_equal, NULL);
}

void lint_strings(const Linter *linter)
{
    const Mod *mod = linter->mod;
    g_autoptr(GPtrArray) languages = mod_spoken_languages(mod);
    g_autoptr(GHashTable) loaded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) holders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Strings strings = {linter, languages, loaded, holders};
    if (!has_language(languages, ENGLISH))
        g_ptr_array_add(languages, g_strdup(ENGLISH));
    for (guint i = 0; i < mod->language_files->len; i++) {
        const LanguageFile *file = mod->language_files->pdata[i];
        if (found_of(&strings, file)->is_own && !has_language(languages, file->language))
            g_ptr_array_add(languages, g_strdup(file->language));
    }
    for (guint i = 0; i < mod->language_files->len; i++)
        if (has_language(languages, ((LanguageFile *)mod->language_files->pdata[i])->language))
            note_entries(&strings, mod->language_files->pdata[i]);
    for (guint i = 0; linter_wants_all(linter) && i < mod->language_files->len; i++)
        if (found_of(&strings, mod->language_files->pdata[i])->is_own)
            lint_hidden_entries(&strings, mod->language_files->pdata[i]);
    for (guint i = 0; i < mod->declaration_files->len; i++)
        g_ptr_array_foreach(((DeclarationFile *)mod->declaration_files->pdata[i])->all,
                            lint_reference, &strings);
}
