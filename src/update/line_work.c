#include "update/line_work.h"

#include "quake/visemes.h"
#include "run/rating.h"
#include "update/choice.h"

static const Audio *audio_of(LineWork *work)
{
    if (!work->audio)
        work->audio = result_decode(work->result);
    return work->audio;
}

void line_work_align(LineWork *work)
{
    Plan *plan = &work->plan;
    LineTexts *texts = &plan->texts;
    bool is_swapped;
    work->timeline = choice_align(work->runner, work->context->store, work->result, audio_of(work),
                                  texts, &is_swapped);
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
static bool is_judged_by_alignment(LineWork *work)
{
    if (!work->plan.texts.likelier.transcript ||
        !store_is_revoiced(work->context->store, work->result->entry))
        return false;
    if (!work->timeline)
        line_work_align(work);
    return work->timeline && !work->timeline->suspect;
}

/* A string fits if its phonemes are heard in the recording. A strange voice rates low with any
 * string, so there it is enough that the aligner makes much the same. A dry run has no model, and
 * goes by the length. */
bool line_work_judge(LineWork *work)
{
    AudioInfo info;
    if (work->context->is_dry)
        return result_probe(work->result, &info) &&
               track_fits(work->declaration, work->track, info.length_cs);
    g_autofree char *visemes = token_value(work->track->data);
    g_autoptr(Timeline) stored = visemes_read(visemes);
    if (stored && is_judged_by_alignment(work))
        return rating_agrees(stored, work->timeline);
    const Engine *engine = stored && audio_of(work) ? runner_engine(work->runner) : NULL;
    g_autoptr(Hearing) hearing =
        engine ? engine_hear(engine, work->audio, &work->result->fault) : NULL;
    if (!hearing)
        return false;
    rating_rate(stored, hearing);
    if (stored->confidence >= SAME_TAKE_CONFIDENCE)
        return true;
    if (!work->timeline)
        line_work_align(work);
    if (!work->timeline || work->timeline->suspect)
        return !stored->suspect;
    return rating_agrees(stored, work->timeline);
}
