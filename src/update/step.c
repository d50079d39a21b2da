#include "update/step.h"

#include "base/error.h"
#include "files/file.h"
#include "mod/takes.h"
#include "quake/visemes.h"
#include "update/acceptance.h"
#include "update/choice.h"
#include "update/line_work.h"
#include "update/soundness.h"

#include <string.h>

static TrackStamp stamp_of_plan(const Plan *plan, TrackStamp stamp)
{
    stamp.inputs = plan->inputs;
    stamp.speech = plan->speech;
    stamp.rejected = plan->rejected;
    stamp.original = plan->copy != NO_DIGEST ? plan->performance.recording : NO_DIGEST;
    stamp.copy = plan->copy;
    return stamp;
}

static bool is_accepted_elsewhere(const LineWork *work)
{
    return acceptance_is_elsewhere(work->context->store, work->result, &work->plan.texts,
                                   work->runner);
}

static void generate(LineWork *work)
{
    LineStep *step = work->step;
    Result *result = work->result;
    const Plan *plan = &work->plan;
    AudioInfo info;
    if (work->context->is_dry && result_probe(result, &info))
        step->visemes = g_strdup(""); /* any that differs */
    else if (!work->timeline)
        line_work_align(work);
    if (work->timeline) {
        runner_record(work->runner, result, work->timeline);
        step->visemes = visemes_write(work->timeline);
        runner_release(work->runner, result, g_steal_pointer(&work->timeline));
    }
    bool is_accepted = (plan->stamp.is_accepted && plan->stamp.speech == plan->speech) ||
                       is_accepted_elsewhere(work);
    step->stamp = stamp_of_plan(plan, (TrackStamp){
                                          .string = digest_of(step->visemes ? step->visemes : ""),
                                          .verdict = result->verdict,
                                          .is_accepted = is_accepted,
                                          .model = MODEL_VERSION,
                                      });
    result->verdict.suspect &= !is_accepted;
}

/* The string is about to part from the recording that the game plays. */
static void warn_of_old_copy(const LineWork *work)
{
    const Plan *plan = &work->plan;
    Result *result = work->result;
    const Store *store = work->context->store;
    if (plan->stamp.copy == NO_DIGEST || plan->copy != NO_DIGEST || !store->own_home ||
        store->outputs.follows_game)
        return;
    const Shader *shader = g_hash_table_lookup(store->home->shaders, result->entry->key);
    const Take *take =
        takes_in(shader ? mod_takes(store->home, shader->sample) : NULL, result->line->language);
    Digest digest = NO_DIGEST;
    if (take && file_digest(take->path, &digest, NULL) && digest == plan->stamp.copy)
        result_warn(result, "the game still plays the earlier take, %s; use --mod to renew it",
                    take->path);
}

static void write_string(LineWork *work, Action action)
{
    Result *result = work->result;
    Standing standing = work->plan.standing;
    result->status = STATUS_GENERATED;
    result->change = work->plan.holds_rival
                         ? "would be listened to, as its subtitle or description has other words"
                         : standing_describe_change(standing);
    work->step->keeps_old_string = action == ACTION_REPLACE;
    generate(work);
    warn_of_old_copy(work);
    bool is_expected =
        standing == STANDING_FOREIGN && store_is_revoiced(work->context->store, result->entry);
    if (action == ACTION_REPLACE && !work->context->is_dry && !result->fault)
        (is_expected ? result_note : result_warn)(result, "%s; the old string stays as a comment",
                                                  standing_describe_loss(standing));
}

static void keep_string(LineWork *work, Action action)
{
    LineStep *step = work->step;
    Result *result = work->result;
    const Plan *plan = &work->plan;
    bool is_foreign = plan->standing == STANDING_FOREIGN;
    step->stamp = stamp_of_plan(plan, is_foreign ? (TrackStamp){0} : plan->stamp);
    if (!is_foreign)
        step->stamp.inputs = plan->stamp.inputs;
    step->is_settled = plan->keeps_old_stamp;
    step->is_restamped = !plan->keeps_old_stamp &&
                         (plan->speech != plan->stamp.speech ||
                          plan->rejected != plan->stamp.rejected || plan->copy != plan->stamp.copy);
    if (is_foreign && work->audio)
        step->stamp.spare_cs = track_find_spare(work->track, work->audio->length_cs);
    if (is_foreign)
        result->change = "would be listened to, and stamped as a hand edit if it fits";
    if (action == ACTION_NONE) {
        result->status = STATUS_UNCHANGED;
        result->verdict = plan->stamp.verdict;
        result->verdict.suspect =
            plan->stamp.verdict.suspect && !plan->stamp.is_accepted && !is_accepted_elsewhere(work);
        result->is_by_older_model = plan->stamp.model < MODEL_VERSION;
        runner_explain(work->runner, result);
        return;
    }
    result->status = STATUS_KEPT;
}

static void leave_alone(LineWork *work)
{
    const Plan *plan = &work->plan;
    work->step->stamp = plan->stamp;
    work->step->is_settled = true;
    work->result->status = standing_is_edited(plan->standing) ? STATUS_KEPT : STATUS_UNCHANGED;
}

/* Its stamp stays too, so that the line is up to date when its text comes back. */
static void keep_without_text(LineWork *work)
{
    leave_alone(work);
    result_warn(work->result,
                work->plan.texts.likelier.transcript
                    ? "its text has lost letters, as when an editor takes the game's files for "
                      "UTF-8, so the string stays; restore the text"
                    : "its transcript is missing, so the string that was made from it stays; "
                      "delete that to follow the sound alone");
}

static void store_edit(LineWork *work, const Amendment *amendment)
{
    LineStep *step = work->step;
    Standing standing = work->plan.standing;
    step->visemes = g_strdup(amendment->visemes);
    bool is_current = standing == STANDING_CURRENT || standing == STANDING_EDITED;
    step->stamp = stamp_of_plan(&work->plan, is_current ? work->plan.stamp : (TrackStamp){0});
    step->keeps_old_string = amendment->keeps_old_string &&
                             (standing_is_edited(standing) || standing == STANDING_FOREIGN);
    bool is_ours = digest_of(step->visemes) == step->stamp.string;
    work->result->status = is_ours ? STATUS_UNCHANGED : STATUS_KEPT;
}

/* A marker in UTF-8 drops the level, and is an editor's doing, not a person's edit. */
static void check_kept_string(LineWork *work)
{
    LineStep *step = work->step;
    Result *result = work->result;
    step->visemes = track_mend_encoding(work->track);
    if (step->visemes) {
        step->is_restamped = true;
        result->change = "would have its markers turned from UTF-8 into Windows-1252";
        if (!work->context->is_dry)
            result_warn(result, "its markers were saved as UTF-8, and are mended; have your editor "
                                "open this file as Windows-1252");
        return;
    }
    g_autofree char *fault = result->status == STATUS_KEPT ? track_find_fault(work->track) : NULL;
    if (fault)
        result_warn(result, "mend the kept string, or use --replace-edits: %s", fault);
}

static void follow_policy(LineWork *work, const Policy *policy)
{
    Plan *plan = &work->plan;
    Action action = policy_decide(policy, plan->standing);
    if (plan->texts.rival.transcript && action_writes(action) && !work->context->is_dry) {
        line_work_align(work);
        action = policy_decide(policy, plan->standing);
    }
    if (action == ACTION_JUDGE)
        action = policy_judge(line_work_judge(work));
    if (plan->lacks_text && action_writes(action) && line_work_judge(work))
        keep_without_text(work);
    else if (action_writes(action))
        write_string(work, action);
    else
        keep_string(work, action);
    if (work->result->status != STATUS_GENERATED)
        check_kept_string(work);
}

static void amend(LineWork *work, const Amendment *amendment)
{
    LineStep *step = work->step;
    if (amendment->version != NO_DIGEST && amendment->version != step->version) {
        g_set_error_literal(&work->result->fault, FAULT_DOMAIN, FAULT_OUTPUT,
                            "its string, recording or text has changed meanwhile");
        return;
    }
    Plan *plan = &work->plan;
    if (amendment->trusts_text && plan->texts.rival.transcript) {
        plan->rejected = digest_of_speech(&plan->performance, plan->texts.rival.transcript);
        plan->holds_rival = false;
        text_clear(&plan->texts.rival);
    }
    if (amendment->visemes)
        store_edit(work, amendment);
    else
        follow_policy(work, &(Policy){amendment->realigns, amendment->realigns});
    if (amendment->acceptance != ACCEPTANCE_AS_IT_IS) {
        step->stamp.is_accepted = amendment->acceptance == ACCEPTANCE_GIVEN;
        step->is_restamped = true;
        work->result->verdict.suspect = step->stamp.verdict.suspect && !step->stamp.is_accepted;
    }
}

static bool check_text(const LineWork *work)
{
    const Store *store = work->context->store;
    const char *language = work->result->line->language;
    const char *reference = work->step->reference;
    const char *transcript = work->plan.texts.likelier.transcript;
    if (!transcript || !strchr(transcript, '?') || work->plan.keeps_old_stamp)
        return true;
    const Declaration *declaration = store_text_declaration(store, work->result->entry);
    const LanguageFile *file = store_subtitle_file(store, language, reference);
    g_autofree char *remembered = track_transcript(declaration, language);
    g_autofree char *subtitle = file ? language_file_text(file, reference) : NULL;
    g_autofree char *description =
        declaration && declaration->description ? token_text(declaration->description) : NULL;
    const char *const former[] = {remembered, subtitle, description};
    const char *given = work->result->line->transcript;
    return soundness_check_text(work->result, given ? given : transcript, former,
                                G_N_ELEMENTS(former));
}

static void carry_out(LineWork *work)
{
    const StepContext *context = work->context;
    Result *result = work->result;
    Digest takes = NO_DIGEST;
    if (check_text(work) && soundness_check_takes(result, work->plan.stamp.takes, &takes)) {
        if (context->amendment && context->amendment->line == result->line)
            amend(work, context->amendment);
        else if (context->amendment)
            leave_alone(work);
        else
            follow_policy(work, &context->policy);
    }
    work->step->stamp.takes = takes;
    choice_warn_if_remembered(result, &work->plan.texts.likelier);
    result->transcript = g_steal_pointer(&work->plan.texts.likelier.transcript);
}

void step_take(LineStep *step, Runner *runner, const StepContext *context)
{
    Result *result = step->result;
    const Line *line = result->line;
    result_hold_recording(result);
    if (!result_digest(result)) {
        if (!result->transcript)
            result->transcript = g_strdup(line->transcript);
        return;
    }
    const Declaration *declaration = store_declaration(context->store, result->entry);
    LineWork work = {
        .step = step,
        .result = result,
        .runner = runner,
        .context = context,
        .declaration = declaration,
        .track = declaration_track(declaration, line->language),
    };
    const Performance performance = {result->recording, line->language, runner_overrides(runner)};
    work.plan = result->original != NO_DIGEST
                    ? plan_make_for_copy(context->store, result->entry, step->reference,
                                         &performance, result->original)
                    : plan_make(context->store, result->entry, step->reference, &performance);
    Digest version = plan_version(&work.plan);
    if (version != step->version) {
        if (step->version != NO_DIGEST)
            step_reset(step);
        step->version = version;
        carry_out(&work);
    }
    plan_clear(&work.plan);
    result_drop_recording(result);
    audio_free(work.audio);
    timeline_free(work.timeline);
}

void step_clear(LineStep *step)
{
    g_free(step->visemes);
}

void step_reset(LineStep *step)
{
    step_clear(step);
    result_reset(step->result);
    *step = (LineStep){.result = step->result, .reference = step->reference};
}
