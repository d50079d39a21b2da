#include "update/subtitles.h"

#include "files/path.h"
#include "text/labels.h"
#include "text/transcript.h"
#include "update/field.h"
#include "update/revision.h"

#include <string.h>

/* strings/english_gate.lang is taken as strings/gate.lang. */
static char *file_name_for(const Store *store, const char *language)
{
    const char *given = path_name(store->outputs.strings);
    g_autofree char *prefix = g_ascii_strdown(given, (gssize)strcspn(given, "_."));
    return g_hash_table_contains(store->subtitles, prefix)
               ? g_strconcat(language, given + strlen(prefix), NULL)
               : g_strconcat(language, "_", given, NULL);
}

static bool is_named(const LanguageFile *file, const char *name)
{
    return g_ascii_strcasecmp(path_name(file->source->path), name) == 0;
}

/* Whether an entry that a file shows is the line's to change: in the line's own file, where an
 * earlier run put it, or in the base game, whose file the mod then gets a copy of. */
static bool is_open_to(const Store *store, const LanguageFile *file, const Entry *entry,
                       const char *reference)
{
    g_autofree char *name = file_name_for(store, file->language);
    if (is_named(file, name))
        return true;
    const FoundFile *found = store->home ? mod_found(store->home, file->source) : NULL;
    g_autofree char *owner = stamp_field(language_file_stamp(file, reference), "line");
    return store->outputs.follows_game && found &&
           (!found->is_own || found->replaced || g_strcmp0(owner, entry->key) == 0);
}

/* Digests are of the text as it reads back, so that saving the file as UTF-8 edits nothing. */
static Field field_of(const LanguageFile *file, const char *reference, const char *read_back)
{
    g_autofree char *present = language_file_text(file, reference);
    Field field = {
        .value = g_hash_table_lookup(file->values, reference),
        .present = present ? digest_of(present) : NO_DIGEST,
        .stamped = stamp_digest(language_file_stamp(file, reference), "subtitle"),
        .wanted = digest_of(read_back),
    };
    field.outdates_edits = field.wanted != field.stamped;
    field.fits = field.stamped == NO_DIGEST && has_same_words(present, read_back);
    if (present && !*present && field.outdates_edits)
        field.stamped = field.present;
    return field;
}

Standing subtitle_standing(const Store *store, const Entry *entry, const char *reference,
                           const char *language)
{
    const LanguageFile *file = store_subtitle_file(store, language, reference);
    if (!file)
        return STANDING_ABSENT;
    const char *given = store->outputs.strings ? entry_transcript(entry, language) : NULL;
    g_autofree char *read_back = NULL;
    if (given && is_open_to(store, file, entry, reference)) {
        const Track *track = declaration_track(store_declaration(store, entry), language);
        g_autofree char *subtitle = subtitle_of(given, NULL, track);
        g_free(language_file_quote(file, subtitle, &read_back));
    }
    Field field = field_of(file, reference, read_back ? read_back : "");
    bool is_stale = read_back && action_writes(field_decide(&field));
    if (field.stamped == NO_DIGEST && !is_stale)
        return STANDING_FOREIGN;
    return standing_of(field.present != field.stamped, is_stale);
}

Action subtitle_write(Patch *patch, const LanguageFile *file, const char *reference,
                      const char *key, const char *subtitle)
{
    g_autofree char *read_back = NULL;
    g_autofree char *quoted = language_file_quote(file, subtitle, &read_back);
    Field field = field_of(file, reference, read_back);
    Action action = field_decide(&field);
    const Token *old_stamp = language_file_stamp(file, reference);
    if (action == ACTION_KEEP ||
        (action == ACTION_NONE && (!old_stamp || field.stamped == field.wanted)))
        return action;
    g_autoptr(GString) stamp = stamp_new("line", key);
    stamp_add_digest(stamp, "subtitle", field.wanted);
    if (!field.value) {
        g_autofree char *pair = g_strconcat("\"", reference, "\"\t", quoted, NULL);
        patch_add_line(patch, file->closing, stamp->str);
        patch_add_line(patch, file->closing, pair);
        return action;
    }
    field_update(patch, &field, quoted, "subtitle", old_stamp ? old_stamp : field.value - 1);
    if (old_stamp)
        patch_replace(patch, old_stamp, stamp->str);
    else
        patch_add_line_before(patch, field.value - 1, stamp->str);
    return action;
}

/* The first release left speakers' labels in subtitles, and its files are not to change. */
static bool has_old_form(const LanguageFile *file, const LineStep *step)
{
    g_autofree char *present = step->is_settled ? language_file_text(file, step->reference) : NULL;
    g_autofree char *labelled =
        present ? transcript_subtitle(step->result->line->transcript) : NULL;
    g_autofree char *read_back = NULL;
    if (labelled && labels_exist(step->result->line->transcript))
        g_free(language_file_quote(file, labelled, &read_back));
    return read_back && strcmp(present, read_back) == 0;
}

static void write_step(Patches *patches, const LanguageFile *file, const Store *store,
                       const LineStep *step)
{
    Result *result = step->result;
    const char *reference = step->reference;
    g_autofree char *subtitle = step_subtitle(step, store, result->line->transcript);
    const LanguageFile *shown = store_subtitle_file(store, file->language, reference);
    if (shown && !g_hash_table_contains(file->values, reference)) {
        g_autofree char *elsewhere = language_file_text(shown, reference);
        const bool is_same = has_same_words(elsewhere, subtitle);
        const bool is_open = is_open_to(store, shown, result->entry, reference);
        if (!is_same && !is_open)
            result_warn(result, "%s has other words in another language file, and stays so",
                        reference);
        if (!is_open || (is_same && !language_file_stamp(shown, reference)))
            return;
        file = shown;
    }
    if (has_old_form(file, step))
        return;
    Patch *patch = patches_for(patches, file->source);
    if (!file->closing && patch_is_empty(patch))
        patch_open_block(patch, NULL);
    if (subtitle_write(patch, file, reference, result->entry->key, subtitle) == ACTION_REPLACE) {
        g_autofree char *path = store_writable_path(store, file->source);
        if (store_is_revoiced(store, result->entry) && !language_file_stamp(file, reference))
            result_note(result, "the game's subtitle stays as a comment in %s", path);
        else
            result_warn(result,
                        "a subtitle written by hand gave way to the transcript, and stays as a "
                        "comment in %s",
                        path);
    }
}

/* The steps whose transcripts become a language's subtitles, one for each reference. A line that
 * shares another's reference counts only where that one has no text in the language. */
static GPtrArray *find_givers(const GArray *drafts, const Store *store, const char *language)
{
    GPtrArray *givers = g_ptr_array_new();
    g_autoptr(GHashTable) given = g_hash_table_new(g_str_hash, g_str_equal);
    for (int shares = 0; shares <= 1; shares++) {
        for (guint i = 0; i < drafts->len; i++) {
            const Draft *draft = &g_array_index(drafts, Draft, i);
            const LineStep *step = draft_step(draft, language);
            if (draft->shares_reference == shares && draft->reference && step &&
                !step->result->fault && step->result->line->transcript &&
                !(shares && store_subtitle_file(store, language, draft->reference)) &&
                g_hash_table_add(given, draft->reference))
                g_ptr_array_add(givers, (void *)(uintptr_t)step);
        }
    }
    return givers;
}

static void revise_language(const GArray *drafts, const Store *store, const char *language,
                            GArray *revisions)
{
    g_autoptr(GPtrArray) givers = find_givers(drafts, store, language);
    if (givers->len == 0)
        return;
    g_autofree char *name = file_name_for(store, language);
    const LanguageFile *file = NULL;
    for (guint i = 0; i < store->language_files->len; i++)
        if (is_named(store->language_files->pdata[i], name))
            file = store->language_files->pdata[i];
    g_autofree char *folder = g_path_get_dirname(store->outputs.strings);
    g_autofree char *path = mod_child(folder, name);
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    g_autoptr(LanguageFile) blank = file ? NULL : language_file_parse(path, nothing);
    file = file ? file : blank;

    g_autoptr(Patches) patches = patches_new();
    for (guint i = 0; i < givers->len; i++)
        write_step(patches, file, store, givers->pdata[i]);
    Patch *patch = patches_for(patches, file->source);
    if (!file->closing && !patch_is_empty(patch))
        patch_close_block(patch);
    revisions_add_all(revisions, patches, store);
}

void subtitles_revise(const GArray *drafts, const Store *store, GArray *revisions)
{
    g_autoptr(GList) languages =
        g_list_sort(g_hash_table_get_keys(store->subtitles), (GCompareFunc)g_strcmp0);
    for (const GList *language = languages; language; language = language->next)
        revise_language(drafts, store, language->data, revisions);
}
