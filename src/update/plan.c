#include "update/plan.h"

#include "quake/game_text.h"
#include "text/language.h"
#include "update/first_stamps.h"
#include "update/wording.h"

#include <string.h>
#include <xxhash.h>

static void settle_rivalry(Plan *plan, Digest rejected)
{
    plan->rejected = rejected;
    text_clear(&plan->texts.rival);
}

static bool is_current(Plan *plan, const Performance *performance)
{
    LineTexts *texts = &plan->texts;
    if (plan->stamp.speech == plan->speech) {
        plan->rejected = plan->stamp.rejected;
        return true;
    }
    plan->holds_rival =
        texts->rival.transcript &&
        plan->stamp.speech == digest_of_speech(performance, texts->rival.transcript);
    if (!plan->holds_rival || plan->stamp.rejected != plan->speech)
        return false;
    *texts = (LineTexts){texts->rival, texts->likelier};
    settle_rivalry(plan, plan->speech);
    plan->inputs = digest_of_inputs(performance, texts->likelier.transcript);
    plan->speech = plan->stamp.speech;
    plan->holds_rival = false;
    return true;
}

/* Words that were only heard have their markers too. */
static bool was_made_from_text(const Declaration *declaration, const Track *track,
                               const char *language)
{
    return memchr(track->data->start, '<', (size_t)(track->data->end - track->data->start)) &&
           !(language_is_english(language) && wording_is_from(declaration, WORDING_HEARD));
}

Plan plan_make(const Store *store, const Entry *entry, const char *reference,
               const Performance *performance)
{
    const char *language = performance->language;
    const Declaration *declaration = store_declaration(store, entry);
    const Track *track = declaration_track(declaration, language);
    g_autofree char *mended = track_mend_encoding(track);
    Plan plan = {
        .texts = text_resolve(store, entry, reference, language),
        .performance = *performance,
        .stamp = track_stamp(declaration, language),
        .string = mended ? digest_of(mended) : digest_of_token(track ? track->data : NULL),
    };
    plan.performance.recording = track_stamp_recording(&plan.stamp, performance->recording);
    plan.copy = plan.performance.recording == plan.stamp.original ? plan.stamp.copy : NO_DIGEST;
    performance = &plan.performance;
    const char *transcript = plan.texts.likelier.transcript;
    plan.inputs = digest_of_inputs(performance, transcript);
    bool is_as_written = plan.inputs == plan.stamp.inputs && plan.stamp.speech != NO_DIGEST;
    plan.speech = is_as_written ? plan.stamp.speech : digest_of_speech(performance, transcript);
    const bool is_absent = !track || token_is(track->data, "");
    if (is_absent || plan.stamp.inputs == NO_DIGEST) {
        plan.standing = is_absent ? STANDING_ABSENT : STANDING_FOREIGN;
        return plan;
    }
    bool is_stale = plan.stamp.speech != NO_DIGEST
                        ? !is_current(&plan, performance)
                        : !first_stamp_is_current(&plan, store, entry, reference, performance);
    plan.standing = standing_of(plan.string != plan.stamp.string, is_stale);
    plan.lacks_text = (is_stale || plan.stamp.speech == NO_DIGEST) &&
                      (!transcript || text_is_garbled(transcript)) &&
                      was_made_from_text(declaration, track, language);
    return plan;
}

static bool is_up_to_date(const Plan *plan)
{
    return plan->standing == STANDING_CURRENT || plan->standing == STANDING_EDITED ||
           plan->holds_rival;
}

Plan plan_make_for_copy(const Store *store, const Entry *entry, const char *reference,
                        const Performance *performance, Digest original)
{
    Plan plan = plan_make(store, entry, reference, performance);
    if (is_up_to_date(&plan) || original == performance->recording)
        return plan;
    plan_clear(&plan);
    plan = plan_make(store, entry, reference,
                     &(Performance){original, performance->language, performance->overrides});
    plan.copy = performance->recording;
    plan.keeps_old_stamp = false;
    return plan;
}

void plan_clear(Plan *plan)
{
    line_texts_clear(&plan->texts);
}

Digest plan_version(const Plan *plan)
{
    const char *rival = plan->texts.rival.transcript;
    const Digest parts[] = {plan->string,
                            plan->inputs,
                            plan->stamp.inputs,
                            plan->stamp.string,
                            plan->standing,
                            plan->stamp.is_accepted,
                            digest_of(rival ? rival : "")};
    return XXH3_64bits(parts, sizeof parts);
}
