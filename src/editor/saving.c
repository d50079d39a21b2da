#include "editor/saving.h"

#include "base/error.h"
#include "editor/correction.h"
#include "files/output.h"
#include "quake/visemes.h"
#include "update/update.h"

#include <string.h>

/* Lint asks that a string last as long as its recording. Only what follows its end is lost. */
static void fit_to_length(Timeline *timeline, uint32_t length_cs)
{
    while (timeline->segments[timeline->segment_count - 1].start_cs >= length_cs)
        timeline->segment_count--;
    while (timeline->word_count > 0 &&
           timeline->words[timeline->word_count - 1].first_segment >= timeline->segment_count)
        g_free(timeline->words[--timeline->word_count].text);
    for (size_t i = 0; i < timeline->cue_count; i++)
        timeline->cues[i].segment = MIN(timeline->cues[i].segment, timeline->segment_count);
    Segment *last = &timeline->segments[timeline->segment_count - 1];
    if (last->end_cs >= length_cs || last->phoneme == PH_REST) {
        last->end_cs = length_cs;
        return;
    }
    const Segment rest = {PH_REST, last->end_cs, length_cs, 0};
    timeline->segments = g_renew(Segment, timeline->segments, timeline->segment_count + 1);
    timeline->segments[timeline->segment_count++] = rest;
}

static bool check_line(const Result *result, GError **error)
{
    if (result->fault)
        g_propagate_error(error, g_error_copy(result->fault));
    return !result->fault;
}

static Look *look_at(Desk *desk, const LineKey *key, GError **error)
{
    if (!desk_refresh(desk, key, error))
        return NULL;
    Result *result = desk_find(desk, key);
    if (!result) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, DESK_LACKS_LINE);
        return NULL;
    }
    Look *look = desk_look(desk, result, LOOK_AT_INPUTS);
    return look_audio(look) || check_line(result, error) ? look : NULL;
}

const char *saving_written_text(const Result *result)
{
    const char *text = result->line->transcript ? result->line->transcript : result->transcript;
    return text ? text : "";
}

/* Gives the entries' results, or NULL. */
static GPtrArray *update(const Desk *desk, const GPtrArray *entries, const Amendment *amendment,
                         GError **error)
{
    g_autoptr(GPtrArray) results = results_new(entries);
    g_autoptr(GPtrArray) changed = g_ptr_array_new_with_free_func(g_free);
    const UpdateRequest request = {
        .project = desk->project,
        .outputs = {.declarations = desk->options.lipsync},
        .amendment = amendment,
    };
    return update_run(&request, desk->runner, results, changed, error) ? g_steal_pointer(&results)
                                                                       : NULL;
}

bool saving_update_all(Desk *desk, GError **error)
{
    g_autoptr(GPtrArray) results =
        desk_load(desk, error) ? update(desk, desk->project->entries, NULL, error) : NULL;
    return results != NULL;
}

static bool amend(const Desk *desk, const Amendment *amendment, GError **error)
{
    const GPtrArray *all = desk->project->entries;
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (all->pdata[i] == desk->look.result->entry)
            g_ptr_array_add(entries, all->pdata[i]);
    g_autoptr(GPtrArray) results = update(desk, entries, amendment, error);
    for (guint i = 0; results && i < results->len; i++)
        if (((const Result *)results->pdata[i])->line == amendment->line)
            return check_line(results->pdata[i], error);
    return false;
}

static bool refuse_conflict(GError **error)
{
    g_clear_error(error);
    g_set_error_literal(error, CONFLICT_DOMAIN, 0,
                        "this line's string, text or recording was changed somewhere else");
    return false;
}

static bool store_corrections(Desk *desk, const Edit *edit, bool corrects_text, GError **error)
{
    return output_check(desk->look.file, error) &&
           (!corrects_text || correction_store_text(desk, edit->text, error)) &&
           (!edit->word ||
            correction_store_pronunciation(desk, edit->word, edit->phonemes, error)) &&
           desk_load(desk, error);
}

/* As when a line that is not in the file yet is accepted, or a corrected text is undone. */
static bool is_aligners_own(Desk *desk, const char *visemes)
{
    const Standing standing = desk->look.plan.standing;
    if (standing != STANDING_ABSENT && standing != STANDING_STALE)
        return false;
    const Look *look = desk_look(desk, desk->look.result, LOOK_AT_ALL);
    g_autofree char *aligned = look->result->is_aligned ? visemes_write(look->aligned) : NULL;
    return g_strcmp0(aligned, visemes) == 0;
}

bool saving_store(Desk *desk, const LineKey *key, const Edit *edit, GError **error)
{
    const Look *look = look_at(desk, key, error);
    if (!look)
        return false;
    /* The page cannot show all of a broken string, and a long one is cut. */
    const bool drops_tokens =
        look->is_broken || timeline_length_cs(edit->timeline) > look->audio->length_cs;
    fit_to_length(edit->timeline, look->audio->length_cs);
    g_autofree char *visemes = edit->aligns_again ? NULL : visemes_write(edit->timeline);
    const bool corrects_text =
        edit->text && strcmp(edit->text, saving_written_text(look->result)) != 0;
    /* A request whose answer was lost may come again. */
    if (edit->revision != plan_version(&look->plan))
        return (visemes && g_strcmp0(visemes, look->visemes) == 0 && !corrects_text &&
                edit->is_accepted == look->is_accepted) ||
               refuse_conflict(error);

    /* New punctuation is no reason to replace a hand edit. */
    const bool keeps_words =
        corrects_text &&
        digest_of_words(edit->text) == digest_of_words(saving_written_text(look->result));
    if (corrects_text || edit->word)
        look =
            store_corrections(desk, edit, corrects_text, error) ? look_at(desk, key, error) : NULL;
    if (!look)
        return false;
    if (visemes && is_aligners_own(desk, visemes))
        g_clear_pointer(&visemes, g_free);
    const Amendment amendment = {
        .line = look->result->line,
        .version = plan_version(&look->plan),
        .visemes = visemes,
        .keeps_old_string = edit->overrules || drops_tokens,
        .realigns = edit->aligns_again && !keeps_words,
        .trusts_text = corrects_text,
        .acceptance = edit->is_accepted ? ACCEPTANCE_GIVEN : ACCEPTANCE_WITHDRAWN,
    };
    if (amend(desk, &amendment, error))
        return true;
    look = look_at(desk, key, NULL);
    return look && plan_version(&look->plan) != amendment.version && refuse_conflict(error);
}
