#include "update/declarations.h"

#include "text/language.h"
#include "update/memory.h"
#include "update/revision.h"
#include "update/wording.h"

#include <string.h>

static const char *transcript_of(const LineStep *step)
{
    return step && !step->result->fault ? step->result->transcript : NULL;
}

static const char *find_heard(const Draft *draft)
{
    const LineStep *english = draft_step(draft, ENGLISH);
    return english && !english->result->transcript ? english->result->heard : NULL;
}

/* The description comes from the first of: the English transcript, the shader's description, a
 * dub's transcript, and the words that were heard. `described` is from text_describe. */
static void choose_description(Wording *wording, const Draft *draft, const Store *store,
                               const Text *described)
{
    const Declaration *declaration = store_declaration(store, draft->entry);
    bool is_open = !declaration || wording_is_from(declaration, NULL) ||
                   (wording_is_from(declaration, WORDING_HEARD) &&
                    description_standing(declaration, NULL) == STANDING_CURRENT);
    bool is_copy = declaration != store_text_declaration(store, draft->entry);
    const LineStep *lead = draft_lead(draft);
    const Line *line = lead && !(declaration && lead->result->fault) ? lead->result->line : NULL;
    const char *english =
        described->transcript ? described->transcript : transcript_of(draft_step(draft, ENGLISH));
    if (line && (language_is_english(line->language) || (is_open && !english) ||
                 wording_is_from(declaration, line->language)))
        *wording = (Wording){.source = line->language, .description = line->transcript};
    else if (described->source == TEXT_SHADER)
        *wording = (Wording){.source = WORDING_SHADER, .description = english};
    else if (english && !lead && (is_copy || (is_open && !wording_is_from(declaration, NULL))))
        *wording = (Wording){.source = ENGLISH, .description = english};
    else if (is_open && find_heard(draft))
        *wording = (Wording){.source = WORDING_HEARD, .description = find_heard(draft)};
}

/* A literal `text` shows the words that the string speaks. */
static char *choose_subtitle(const Wording *wording, const Draft *draft, const Store *store)
{
    const LineStep *step = draft_step(draft, ENGLISH);
    if (!transcript_of(step) && wording->source)
        step = draft_step(draft, wording->source);
    if (transcript_of(step))
        return step_subtitle(step, store, transcript_of(step));
    bool is_typed = wording->source && strcmp(wording->source, WORDING_HEARD) != 0;
    return is_typed && !store_declaration(store, draft->entry)
               ? subtitle_of(wording->description, NULL, NULL)
               : NULL;
}

static bool is_written(const LineStep *step)
{
    return !step->result->fault && (step->visemes || step->is_restamped);
}

static WordingOutcome write_wording(Patch *patch, const Draft *draft, const Store *store)
{
    g_auto(Text) described = text_describe(store, draft->entry);
    Wording wording = {0};
    choose_description(&wording, draft, store, &described);
    g_autofree char *subtitle = choose_subtitle(&wording, draft, store);
    wording.subtitle = subtitle;
    wording.reference = draft->reference;
    for (size_t i = 0; i < draft->step_count; i++)
        wording.has_other_changes |= is_written(&draft->steps[i]);
    WordingOutcome outcome = wording_write(patch, store_declaration(store, draft->entry), &wording);
    if (outcome.replaced_edit)
        result_warn((draft_lead(draft) ? draft_lead(draft) : draft->steps)->result,
                    "a description or text edited by hand gave way to new words, and stays as a "
                    "comment");
    outcome.is_described &= g_strcmp0(wording.source, ENGLISH) == 0;
    return outcome;
}

static void write_track(Patch *patch, const Store *store, const LineStep *step,
                        const WordingOutcome *wording)
{
    const Result *result = step->result;
    bool is_due = false;
    g_autofree char *transcript = memory_choose(step, store, wording, &is_due);
    if (step->is_settled)
        is_due = wording->moves_texts && step->stamp.speech != NO_DIGEST;
    if (is_written(step) || is_due)
        track_write(patch, store_declaration(store, result->entry),
                    &(TrackChange){result->line->language, step->visemes, step->stamp,
                                   step->keeps_old_string, transcript});
}

static bool is_settled(const Draft *draft, const Declaration *declaration)
{
    for (size_t i = 0; i < draft->step_count; i++) {
        const LineStep *step = &draft->steps[i];
        if (!step->result->fault && (!step->is_settled || step->is_restamped))
            return false;
    }
    g_autofree char *reference = declaration_reference(declaration);
    return reference || !draft->reference || !draft_has_result(draft);
}

static void warn_of_duplicate(const Draft *draft, const Store *store)
{
    bool hides = false;
    const Declaration *duplicate = store_duplicate(store, draft->entry, &hides);
    if (duplicate)
        result_warn(draft->steps[0].result,
                    "%s:%u declares it too, and the game will no longer play that one in any "
                    "language; delete one, or use --mod",
                    duplicate->file->path, duplicate->block.name->line);
}

static void write_draft(Patch *patch, const Draft *draft, Store *store)
{
    const Declaration *declaration = store_declaration(store, draft->entry);
    if (is_settled(draft, declaration))
        return;
    if (!declaration) {
        g_autofree char *head = g_strconcat("lipSync ", draft->entry->token, NULL);
        patch_open_block(patch, head);
        warn_of_duplicate(draft, store);
    }
    WordingOutcome wording = write_wording(patch, draft, store);
    for (size_t i = 0; i < draft->step_count; i++)
        if (!draft->steps[i].result->fault)
            write_track(patch, store, &draft->steps[i], &wording);
    if (!declaration)
        patch_close_block(patch);
}

void declarations_revise(const GArray *drafts, Store *store, GArray *revisions)
{
    g_autoptr(GHashTable) patches =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)patch_free);
    for (guint i = 0; i < store->targets->len; i++) {
        const Target *target = store->targets->pdata[i];
        g_hash_table_insert(patches, target->path, patch_new(target->file->source));
    }
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = &g_array_index(drafts, Draft, i);
        write_draft(g_hash_table_lookup(patches, store_target(store, draft->entry)->path), draft,
                    store);
    }
    for (guint i = 0; i < store->targets->len; i++) {
        const Target *target = store->targets->pdata[i];
        revisions_add(revisions, target->path, g_hash_table_lookup(patches, target->path));
    }
}
