#include "update/step.h"

#include "base/error.h"
#include "quake/visemes.h"
#include "run/rating.h"
#include "update/choice.h"
#include "update/soundness.h"

#include <string.h>

typedef struct {
    Step *step;
    Result *result;
    Runner *runner;
    const StepContext *context;
    const Track *track; /* the stored one, or NULL */
    Plan plan;
    Audio *audio;       /* NULL until it is needed */
    Timeline *timeline; /* likewise; of the likelier text */
} Attempt;

static const Audio *audio_of(Attempt *attempt)
{
    if (!attempt->audio)
        attempt->audio = result_decode(attempt->result);
    return attempt->audio;
}

/* Leaves the text that the recording says as the plan's likelier, and alone. */
static void align(Attempt *attempt)
{
    Plan *plan = &attempt->plan;
    LineTexts *texts = &plan->texts;
    bool is_swapped;
    attempt->timeline =
        choice_align(attempt->runner, attempt->result, audio_of(attempt), texts, &is_swapped);
    if (texts->rival.transcript)
        plan->rejected = digest_of_speech(&plan->performance, texts->rival.transcript);
    text_clear(&texts->rival);
    if (is_swapped) {
        plan->inputs = digest_of_inputs(&plan->performance, texts->likelier.transcript);
        plan->speech = digest_of_speech(&plan->performance, texts->likelier.transcript);
        if (plan->standing != STANDING_ABSENT && plan->standing != STANDING_FOREIGN)
            plan->standing = standing_of(standing_is_edited(plan->standing), !plan->holds_rival);
    }
    plan->holds_rival = false;
}

/* A string of the base game is seldom for the mod's recording. So that is aligned at once, and
 * heard only once, unless the alignment is in doubt. */
static bool is_judged_by_alignment(Attempt *attempt)
{
    if (!attempt->plan.texts.likelier.transcript ||
        !store_is_revoiced(attempt->context->store, attempt->result->entry))
        return false;
    if (!attempt->timeline)
        align(attempt);
    return attempt->timeline && !attempt->timeline->suspect;
}

/* Whether the stored string is one for this recording. Where the voice is too strange for it to be
 * heard, it is enough that we would make much the same. With no model, its length must tell. */
static bool judge(Attempt *attempt)
{
    AudioInfo info;
    if (attempt->context->is_dry)
        return result_probe(attempt->result, &info) && track_fits(attempt->track, info.length_cs);
    g_autofree char *visemes = token_value(attempt->track->data);
    g_autoptr(Timeline) stored = visemes_read(visemes);
    if (stored && is_judged_by_alignment(attempt))
        return rating_agrees(stored, attempt->timeline);
    const Engine *engine = stored && audio_of(attempt) ? runner_engine(attempt->runner) : NULL;
    g_autoptr(Hearing) hearing =
        engine ? engine_hear(engine, attempt->audio, &attempt->result->fault) : NULL;
    if (!hearing)
        return false;
    rating_rate(stored, hearing);
    if (stored->confidence >= SAME_TAKE_CONFIDENCE)
        return true;
    if (!attempt->timeline)
        align(attempt);
    if (!attempt->timeline || attempt->timeline->suspect)
        return !stored->suspect;
    return rating_agrees(stored, attempt->timeline);
}

static TrackStamp stamp_of_plan(const Plan *plan, TrackStamp stamp)
{
    stamp.inputs = plan->inputs;
    stamp.speech = plan->speech;
    stamp.rejected = plan->rejected;
    stamp.original = plan->copy != NO_DIGEST ? plan->performance.recording : NO_DIGEST;
    stamp.copy = plan->copy;
    return stamp;
}

static void generate(Attempt *attempt)
{
    Step *step = attempt->step;
    Result *result = attempt->result;
    const Plan *plan = &attempt->plan;
    AudioInfo info;
    if (attempt->context->is_dry && result_probe(result, &info))
        step->visemes = g_strdup(""); /* any that differs */
    else if (!attempt->timeline)
        align(attempt);
    if (attempt->timeline) {
        runner_record(attempt->runner, result, attempt->timeline);
        step->visemes = visemes_write(attempt->timeline);
        runner_release(attempt->runner, result, g_steal_pointer(&attempt->timeline));
    }
    bool is_accepted = plan->stamp.is_accepted && plan->stamp.speech == plan->speech;
    step->stamp = stamp_of_plan(plan, (TrackStamp){
                                          .string = digest_of(step->visemes ? step->visemes : ""),
                                          .verdict = result->verdict,
                                          .is_accepted = is_accepted,
                                          .model = MODEL_VERSION,
                                      });
    result->verdict.suspect &= !is_accepted;
}

static void write_string(Attempt *attempt, Action action)
{
    Result *result = attempt->result;
    Standing standing = attempt->plan.standing;
    result->status = STATUS_GENERATED;
    result->change = attempt->plan.holds_rival
                         ? "would be listened to, as its subtitle or description has other words"
                         : standing_describe_change(standing);
    attempt->step->keeps_old_string = action == ACTION_REPLACE;
    generate(attempt);
    bool is_expected =
        standing == STANDING_FOREIGN && store_is_revoiced(attempt->context->store, result->entry);
    if (action == ACTION_REPLACE && !attempt->context->is_dry && !result->fault)
        (is_expected ? result_note : result_warn)(result, "%s; the old string stays as a comment",
                                                  standing_describe_loss(standing));
}

static void keep_string(Attempt *attempt, Action action)
{
    Step *step = attempt->step;
    Result *result = attempt->result;
    const Plan *plan = &attempt->plan;
    bool is_foreign = plan->standing == STANDING_FOREIGN;
    step->stamp = stamp_of_plan(plan, is_foreign ? (TrackStamp){0} : plan->stamp);
    if (!is_foreign)
        step->stamp.inputs = plan->stamp.inputs;
    step->is_settled = plan->keeps_old_stamp;
    step->is_restamped = !plan->keeps_old_stamp &&
                         (plan->speech != plan->stamp.speech ||
                          plan->rejected != plan->stamp.rejected || plan->copy != plan->stamp.copy);
    if (is_foreign)
        result->change = "would be listened to, and stamped as a hand edit if it fits";
    if (action == ACTION_NONE) {
        result->status = STATUS_UNCHANGED;
        result->verdict = plan->stamp.verdict;
        result->verdict.suspect &= !plan->stamp.is_accepted;
        result->is_by_older_model = plan->stamp.model < MODEL_VERSION;
        runner_explain(attempt->runner, result);
        return;
    }
    result->status = STATUS_KEPT;
    g_autofree char *fault = track_find_fault(attempt->track);
    if (fault)
        result_warn(result, "mend the kept string, or use --replace-edits: %s", fault);
}

static void leave_alone(Attempt *attempt)
{
    const Plan *plan = &attempt->plan;
    attempt->step->stamp = plan->stamp;
    attempt->step->is_settled = true;
    attempt->result->status = standing_is_edited(plan->standing) ? STATUS_KEPT : STATUS_UNCHANGED;
}

/* Its stamp stays too, so that the line is up to date when its text comes back. */
static void keep_without_text(Attempt *attempt)
{
    leave_alone(attempt);
    result_warn(attempt->result, "its transcript is missing, so the string that was made from it "
                                 "stays; delete that to follow the sound alone");
}

static void store_edit(Attempt *attempt, const Amendment *amendment)
{
    Step *step = attempt->step;
    Standing standing = attempt->plan.standing;
    step->visemes = g_strdup(amendment->visemes);
    bool is_current = standing == STANDING_CURRENT || standing == STANDING_EDITED;
    step->stamp = stamp_of_plan(&attempt->plan, is_current ? attempt->plan.stamp : (TrackStamp){0});
    step->keeps_old_string = amendment->keeps_old_string &&
                             (standing_is_edited(standing) || standing == STANDING_FOREIGN);
    bool is_ours = digest_of(step->visemes) == step->stamp.string;
    attempt->result->status = is_ours ? STATUS_UNCHANGED : STATUS_KEPT;
}

static void follow_policy(Attempt *attempt, const Policy *policy)
{
    Plan *plan = &attempt->plan;
    Action action = policy_decide(policy, plan->standing);
    if (plan->texts.rival.transcript && action_writes(action) && !attempt->context->is_dry) {
        align(attempt);
        action = policy_decide(policy, plan->standing);
    }
    if (action == ACTION_JUDGE)
        action = policy_judge(judge(attempt));
    if (plan->lacks_text && judge(attempt))
        keep_without_text(attempt);
    else if (action_writes(action))
        write_string(attempt, action);
    else
        keep_string(attempt, action);
}

static void amend(Attempt *attempt, const Amendment *amendment)
{
    Step *step = attempt->step;
    if (amendment->version != NO_DIGEST && amendment->version != step->version) {
        g_set_error_literal(&attempt->result->fault, FAULT_DOMAIN, FAULT_OUTPUT,
                            "its string, recording or text has changed meanwhile");
        return;
    }
    Plan *plan = &attempt->plan;
    if (amendment->trusts_text && plan->texts.rival.transcript) {
        plan->rejected = digest_of_speech(&plan->performance, plan->texts.rival.transcript);
        plan->holds_rival = false;
        text_clear(&plan->texts.rival);
    }
    if (amendment->visemes)
        store_edit(attempt, amendment);
    else
        follow_policy(attempt, &(Policy){amendment->realigns, amendment->realigns});
    if (amendment->acceptance != ACCEPTANCE_AS_IT_IS) {
        step->stamp.is_accepted = amendment->acceptance == ACCEPTANCE_GIVEN;
        step->is_restamped = true;
        attempt->result->verdict.suspect = step->stamp.verdict.suspect && !step->stamp.is_accepted;
    }
}

static bool check_text(const Attempt *attempt)
{
    const Store *store = attempt->context->store;
    const char *language = attempt->result->line->language;
    const char *reference = attempt->step->reference;
    const char *transcript = attempt->plan.texts.likelier.transcript;
    if (!transcript || !strchr(transcript, '?'))
        return true;
    const Declaration *declaration = store_text_declaration(store, attempt->result->entry);
    const LanguageFile *file = store_subtitle_file(store, language, reference);
    g_autofree char *remembered = track_transcript(declaration, language);
    g_autofree char *subtitle = file ? language_file_text(file, reference) : NULL;
    g_autofree char *description =
        declaration && declaration->description ? token_text(declaration->description) : NULL;
    const char *const former[] = {remembered, subtitle, description};
    const char *given = attempt->result->line->transcript;
    return soundness_check_text(attempt->result, given ? given : transcript, former,
                                G_N_ELEMENTS(former));
}

static void carry_out(Attempt *attempt)
{
    const StepContext *context = attempt->context;
    Result *result = attempt->result;
    Digest takes = NO_DIGEST;
    if (check_text(attempt) && soundness_check_takes(result, attempt->plan.stamp.takes, &takes)) {
        if (context->amendment && context->amendment->line == result->line)
            amend(attempt, context->amendment);
        else if (context->amendment)
            leave_alone(attempt);
        else
            follow_policy(attempt, &context->policy);
    }
    attempt->step->stamp.takes = takes;
    choice_warn_if_remembered(result, &attempt->plan.texts.likelier);
    result->transcript = g_steal_pointer(&attempt->plan.texts.likelier.transcript);
}

void step_take(Step *step, Runner *runner, const StepContext *context)
{
    Result *result = step->result;
    const Line *line = result->line;
    result_hold_recording(result);
    if (!result_digest(result)) {
        if (!result->transcript)
            result->transcript = g_strdup(line->transcript);
        return;
    }
    Attempt attempt = {
        .step = step,
        .result = result,
        .runner = runner,
        .context = context,
        .track =
            declaration_track(store_declaration(context->store, result->entry), line->language),
    };
    const Performance performance = {result->recording, line->language, runner_overrides(runner)};
    attempt.plan = result->original != NO_DIGEST
                       ? plan_make_for_copy(context->store, result->entry, step->reference,
                                            &performance, result->original)
                       : plan_make(context->store, result->entry, step->reference, &performance);
    Digest version = plan_version(&attempt.plan);
    if (version != step->version) {
        if (step->version != NO_DIGEST)
            step_reset(step);
        step->version = version;
        carry_out(&attempt);
    }
    plan_clear(&attempt.plan);
    result_drop_recording(result);
    audio_free(attempt.audio);
    timeline_free(attempt.timeline);
}

void step_clear(Step *step)
{
    g_free(step->visemes);
}

void step_reset(Step *step)
{
    step_clear(step);
    result_reset(step->result);
    *step = (Step){.result = step->result, .reference = step->reference};
}
