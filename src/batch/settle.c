#include "batch/settle.h"

#include "batch/recording.h"
#include "mod/voices.h"
#include "quake/game_text.h"
#include "quake/visemes.h"
#include "quake/wording.h"
#include "text/transcript.h"

#include <string.h>

static bool fits_recording(Task *task)
{
    AudioInfo info;
    const Track *track = declaration_track(task->entry->declaration, task->line->language);
    return recording_probe(task, &info) && track_fits(track, info.length_cs);
}

/* The table in docs/updating.md. */
static Status decide(Task *task, const Policy *policy)
{
    switch (task->standing) {
    case STANDING_CURRENT:
        return policy->forces ? STATUS_GENERATED : STATUS_UNCHANGED;
    case STANDING_EDITED:
        return policy->replaces_edits ? STATUS_GENERATED : STATUS_KEPT;
    case STANDING_UNSTAMPED:
        return !policy->replaces_edits && fits_recording(task) ? STATUS_KEPT : STATUS_GENERATED;
    default:
        return STATUS_GENERATED;
    }
}

static void generate(Batch *batch, Task *task, const Policy *policy)
{
    AudioInfo info;
    if (policy->is_dry) {
        recording_probe(task, &info);
    } else if (!task->visemes) {
        g_autoptr(Audio) audio = recording_decode(task);
        Timeline *timeline = batch_align(batch, task, audio);
        task->visemes = timeline ? visemes_write(timeline) : NULL;
        batch_release(batch, task, timeline);
    }
}

static void check_kept_string(Task *task)
{
    g_autofree char *fault =
        track_find_fault(declaration_track(task->entry->declaration, task->line->language));
    if (fault)
        task_add_warning(task, "mend the kept string, or use --replace-edits: %s", fault);
}

void settle(Batch *batch, Task *task, void *policy_pointer)
{
    const Policy *policy = policy_pointer;
    const Line *line = task->line;
    if (!recording_digest(task))
        return;
    task->inputs = task_digest_inputs(task, line->transcript, batch_overrides(batch));
    task->standing = track_standing(task->entry->declaration, line->language, task->inputs,
                                    policy->is_mod, &task->old_stamp);
    task->status = decide(task, policy);
    if (task->status == STATUS_GENERATED) {
        generate(batch, task, policy);
    } else if (task->status == STATUS_UNCHANGED && !task->is_aligned) {
        task->verdict = task->old_stamp.verdict;
        batch_explain(batch, task);
    } else if (task->status == STATUS_KEPT) {
        check_kept_string(task);
    }
}

static const Task *find_heard(const Entry *entry)
{
    for (guint i = 0; i < entry->tasks->len; i++)
        if (((const Task *)entry->tasks->pdata[i])->heard)
            return entry->tasks->pdata[i];
    return NULL;
}

/* In a mod the description is taken for English by the next run, so no dub's text goes there. */
static Wording wording_of(const Entry *entry, const Policy *policy)
{
    const Task *lead = entry_lead(entry);
    if (lead && policy->is_mod && strcmp(lead->line->language, "english") != 0)
        lead = NULL;
    const Task *heard = lead || entry->description ? NULL : find_heard(entry);
    const Task *task = lead ? lead : heard;
    Wording wording = {
        .transcript = lead    ? lead->line->transcript
                      : heard ? heard->heard
                              : entry->description,
        .source = lead    ? lead->line->language
                  : heard ? WORDING_HEARD
                          : "english",
        .reference = entry->reference,
        .is_fresh = task && task_status(task) == STATUS_GENERATED,
    };
    if (entry->is_described_by_shader && g_strcmp0(wording.transcript, entry->description) == 0)
        wording.source = WORDING_SHADER;
    return wording;
}

/* The description that a mod will find, as UTF-8; empty if it will take none. */
static char *written_description(const Declaration *declaration, const Wording *wording,
                                 const WordingOutcome *outcome)
{
    if (declaration && outcome->keeps_description && !wording_came_from(declaration, WORDING_HEARD))
        return token_text(declaration->description);
    bool is_described = wording->transcript && strcmp(wording->source, WORDING_HEARD) != 0;
    g_autofree char *bytes = game_text_encode(is_described ? wording->transcript : "");
    return game_text_decode(bytes);
}

/* What the line's inputs will be when it is found through the mod that it goes into, so that
 * `generate mymod/` after `generate script.csv` has nothing to do. */
static Digest digest_in_mod(const Task *task, const char *description, const Overrides *overrides)
{
    const Line *line = task->line;
    g_autofree char *subtitle =
        line->transcript && task->entry->reference ? transcript_subtitle(line->transcript) : NULL;
    g_autofree char *transcript = mod_transcript(subtitle, description, line->language);
    Digest inputs = task_digest_inputs(task, transcript, overrides);
    return inputs == task->inputs ? NO_DIGEST : inputs;
}

static bool changes_track(const Task *task)
{
    return task_status(task) == STATUS_GENERATED ||
           (task_status(task) == STATUS_KEPT && task->standing == STANDING_UNSTAMPED);
}

static TrackChange change_of(const Task *task)
{
    TrackChange change = {.language = task->line->language, .stamp = task->old_stamp};
    if (task->status == STATUS_GENERATED) {
        change.visemes = task->visemes ? task->visemes : ""; /* in a dry run, to differ */
        change.stamp = (TrackStamp){.string = digest_of(change.visemes), .verdict = task->verdict};
        change.keeps_old_string = task_replaces_edit(task);
    } else if (task->standing == STANDING_UNSTAMPED) {
        change.stamp = (TrackStamp){.string = NO_DIGEST};
    }
    change.stamp.inputs = task->inputs;
    return change;
}

static bool has_changes(const Entry *entry)
{
    for (guint i = 0; i < entry->tasks->len; i++)
        if (changes_track(entry->tasks->pdata[i]))
            return true;
    g_autofree char *old_reference = declaration_reference(entry->declaration);
    return entry->reference && !old_reference && entry_has_result(entry);
}

void settle_write(Patch *patch, const Entry *entry, const Policy *policy,
                  const Overrides *overrides)
{
    const Declaration *declaration = entry->declaration;
    if (!has_changes(entry))
        return;
    if (!declaration) {
        g_autofree char *head = g_strconcat("lipSync ", entry->token, NULL);
        patch_open_block(patch, head);
    }
    Wording wording = wording_of(entry, policy);
    WordingOutcome outcome = wording_write(patch, declaration, &wording);
    if (outcome.description_differs && !policy->is_mod)
        task_add_note(entry_lead(entry), "the description is not this transcript's, and stays");
    g_autofree char *description = written_description(declaration, &wording, &outcome);
    for (guint i = 0; i < entry->tasks->len; i++) {
        const Task *task = entry->tasks->pdata[i];
        if (task_has_failed(task) || (!changes_track(task) && !outcome.gained_reference))
            continue;
        TrackChange change = change_of(task);
        if (!policy->is_mod)
            change.stamp.mod_inputs = digest_in_mod(task, description, overrides);
        track_write(patch, declaration, &change);
    }
    if (!declaration)
        patch_close_block(patch);
}
