#include "update/references.h"

#include "base/error.h"
#include "text/language.h"
#include "text/transcript.h"

#include <string.h>

/* Retail ends at 600007. */
enum { FIRST_NUMBER = 700000, NUMBER_COUNT = 300000 };

/* The line whose words a reference shows. */
typedef struct {
    char *key;                      /* NULL where a language file has it for no known line */
    const Declaration *declaration; /* or NULL */
} Holder;

typedef struct {
    Store *store;
    GHashTable *holders; /* by reference */
    GHashTable *earlier; /* a key -> the reference that a language file has for it */
    GHashTable *entries; /* the project's, by key */
} Register;

static void holder_free(void *holder)
{
    g_free(((Holder *)holder)->key);
    g_free(holder);
}

static Holder *holder_of(const Register *known, const char *reference)
{
    Holder *holder = g_hash_table_lookup(known->holders, reference);
    if (!holder) {
        holder = g_new0(Holder, 1);
        g_hash_table_insert(known->holders, g_strdup(reference), holder);
    }
    return holder;
}

static void note_declarations(const Register *known, const DeclarationFile *file)
{
    for (guint i = 0; i < file->all->len; i++) {
        const Declaration *declaration = file->all->pdata[i];
        g_autofree char *reference = declaration_reference(declaration);
        if (!reference)
            continue;
        Holder *holder = holder_of(known, reference);
        const char *earlier = g_hash_table_lookup(known->earlier, declaration->key);
        if (!holder->key || g_strcmp0(earlier, reference) == 0) {
            g_free(holder->key);
            *holder = (Holder){g_strdup(declaration->key), declaration};
        }
    }
}

static void note_subtitles(const Register *known, const LanguageFile *file)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, file->values);
    for (void *reference; g_hash_table_iter_next(&iterator, &reference, NULL);) {
        holder_of(known, reference);
        char *key = stamp_field(language_file_stamp(file, reference), "line");
        if (key)
            g_hash_table_insert(known->earlier, key, reference);
    }
}

/* Outside a mod the declarations cannot all be seen, so a subtitle's stamp is believed. */
static void believe_stamp(void *key, void *reference, void *known)
{
    Holder *holder = holder_of(known, reference);
    if (!holder->key)
        holder->key = g_strdup(key);
}

static void note_entry(void *pointer, void *known_pointer)
{
    Entry *entry = pointer;
    const Register *known = known_pointer;
    g_hash_table_insert(known->entries, entry->key, entry);
    if (entry->reference)
        holder_of(known, entry->reference);
}

static void fill_register(Register *known)
{
    Store *store = known->store;
    for (guint i = 0; i < store->language_files->len; i++)
        note_subtitles(known, store->language_files->pdata[i]);
    for (guint i = 0; i < store->targets->len; i++)
        note_declarations(known, ((const Target *)store->targets->pdata[i])->file);
    for (guint i = 0; store->home && i < store->home->declaration_files->len; i++)
        note_declarations(known, store->home->declaration_files->pdata[i]);
    if (!store->home)
        g_hash_table_foreach(known->earlier, believe_stamp, known);
    g_ptr_array_foreach(store->project->entries, note_entry, known);
    g_ptr_array_foreach(store->project->others, note_entry, known);
}

/* The name picks the number, so that sheets and branches that never meet rarely pick the same. */
static char *pick_reference(const Register *known, const char *key)
{
    const char *earlier = g_hash_table_lookup(known->earlier, key);
    const char *holder = earlier ? holder_of(known, earlier)->key : NULL;
    if (earlier && (!holder || strcmp(holder, key) == 0))
        return g_strdup(earlier);
    for (Digest number = FIRST_NUMBER + digest_of(key) % NUMBER_COUNT;; number++) {
        g_autofree char *reference = g_strdup_printf(REFERENCE_PREFIX "%" G_GUINT64_FORMAT, number);
        if (!g_hash_table_contains(known->holders, reference))
            return g_steal_pointer(&reference);
    }
}

static bool has_subtitle(const Draft *draft)
{
    const LineStep *lead = draft_lead(draft);
    g_autofree char *subtitle = lead ? transcript_subtitle(lead->result->line->transcript) : NULL;
    return subtitle && *subtitle;
}

/* What the holder shows in a language, or NULL. The caller's to g_free. */
static char *held_text(const Register *known, const Holder *holder, const char *reference,
                       const char *language)
{
    const Entry *entry = g_hash_table_lookup(known->entries, holder->key);
    const char *given = entry ? entry_transcript(entry, language) : NULL;
    const LanguageFile *file = store_subtitle_file(known->store, language, reference);
    const Token *description = holder->declaration ? holder->declaration->description : NULL;
    if (given)
        return g_strdup(given);
    if (file)
        return language_file_text(file, reference);
    return description && language_is_english(language) ? token_text(description) : NULL;
}

/* With no language in common, nothing shows that the two say the same. */
static bool says_the_same(const Register *known, const Holder *holder, const Draft *draft)
{
    bool is_shown = false;
    for (size_t i = 0; i < draft->step_count; i++) {
        const Line *line = draft->steps[i].result->line;
        g_autofree char *held =
            line->transcript ? held_text(known, holder, draft->reference, line->language) : NULL;
        if (held && !has_same_words(held, line->transcript))
            return false;
        is_shown |= held != NULL;
    }
    return is_shown;
}

static void refuse(Draft *draft, const char *holder)
{
    for (size_t i = 0; i < draft->step_count; i++) {
        Result *result = draft->steps[i].result;
        if (!result->fault)
            g_set_error(&result->fault, FAULT_DOMAIN, FAULT_INPUT,
                        "%s holds the subtitle of %s, which has other words; give this line "
                        "another number, or leave its string cell empty",
                        draft->reference, holder);
    }
    g_free(g_steal_pointer(&draft->reference));
}

static void claim(const Register *known, Draft *draft, bool is_declared)
{
    Holder *holder = holder_of(known, draft->reference);
    if (!holder->key)
        holder->key = g_strdup(draft->entry->key);
    draft->shares_reference = strcmp(holder->key, draft->entry->key) != 0;
    if (!draft->shares_reference || says_the_same(known, holder, draft))
        return;
    if (!is_declared)
        refuse(draft, holder->key);
    else if (draft_lead(draft))
        result_warn(draft_lead(draft)->result,
                    "%s holds the subtitle of %s; give this line a string of its own, or "
                    "delete that declaration if the line was renamed",
                    draft->reference, holder->key);
}

static char *find_declared(const Store *store, const Entry *entry)
{
    char *reference = declaration_reference(store_declaration(store, entry));
    return reference ? reference : declaration_reference(store_text_declaration(store, entry));
}

void references_assign(GArray *drafts, Store *store)
{
    g_autoptr(GHashTable) holders =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, holder_free);
    g_autoptr(GHashTable) earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) entries = g_hash_table_new(g_str_hash, g_str_equal);
    Register known = {store, holders, earlier, entries};
    for (guint i = 0; i < drafts->len; i++) {
        Draft *draft = &g_array_index(drafts, Draft, i);
        const Entry *entry = draft->entry;
        g_free(draft->reference);
        draft->reference = find_declared(store, entry);
        bool is_declared = draft->reference != NULL;
        if (is_declared && entry->reference && strcmp(entry->reference, draft->reference) != 0)
            result_warn(draft->steps[0].result,
                        "the declaration keeps its %s; to use %s, change it there",
                        draft->reference, entry->reference);
        if (store->outputs.strings || (!is_declared && entry->reference)) {
            if (g_hash_table_size(entries) == 0)
                fill_register(&known);
            if (!is_declared && entry->reference)
                draft->reference = g_strdup(entry->reference);
            else if (!is_declared && has_subtitle(draft))
                draft->reference = pick_reference(&known, entry->key);
            if (draft->reference)
                claim(&known, draft, is_declared);
        }
        for (size_t j = 0; j < draft->step_count; j++)
            draft->steps[j].reference = draft->reference;
    }
}
