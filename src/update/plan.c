#include "update/plan.h"

#include "text/language.h"
#include "update/wording.h"

#include <string.h>
#include <xxhash.h>

/* A stamp of the first release has only digests of texts as they were written. This tells whether
 * one of those texts is still in the files, and speaks as `speech` does. */
static bool old_stamp_speaks(const Plan *plan, const Store *store, const Entry *entry,
                             const char *reference, const Performance *performance, Digest speech)
{
    const Declaration *declaration = store_text_declaration(store, entry);
    const LanguageFile *file = store_subtitle_file(store, performance->language, reference);
    g_autofree char *description =
        declaration && declaration->description ? token_text(declaration->description) : NULL;
    g_autofree char *subtitle = file ? language_file_text(file, reference) : NULL;
    g_autofree char *lent = text_lend_cues(subtitle, description);
    const char *const texts[] = {plan->texts.likelier.transcript, description, lent};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        Digest inputs = digest_of_inputs(performance, texts[i]);
        bool is_stamped =
            inputs == plan->stamp.inputs ||
            (inputs == plan->stamp.mod_inputs && !entry_transcript(entry, performance->language));
        if (is_stamped && digest_of_speech(performance, texts[i]) == speech)
            return true;
    }
    return false;
}

/* Whether the first release would find the line up to date from a sheet or from recordings. */
static bool old_stamp_has_given(const Plan *plan, const Entry *entry,
                                const Performance *performance)
{
    g_autofree char *given = text_lend_cues(entry_transcript(entry, performance->language),
                                            entry_transcript(entry, ENGLISH));
    return digest_of_inputs(performance, given) == plan->stamp.inputs;
}

static bool is_old_stamp_current(Plan *plan, const Store *store, const Entry *entry,
                                 const char *reference, const Performance *performance)
{
    bool is_given = entry_transcript(entry, performance->language) != NULL;
    if (!store->project->mod && old_stamp_has_given(plan, entry, performance))
        return plan->keeps_old_stamp = true;
    if (old_stamp_speaks(plan, store, entry, reference, performance, plan->speech)) {
        plan->keeps_old_stamp = !is_given;
        return true;
    }
    const char *rival = plan->texts.rival.transcript;
    plan->holds_rival = rival && old_stamp_speaks(plan, store, entry, reference, performance,
                                                  digest_of_speech(performance, rival));
    return false;
}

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
    Plan plan = {
        .texts = text_resolve(store, entry, reference, language),
        .stamp = track_stamp(declaration, language),
        .string = digest_of_token(track ? track->data : NULL),
    };
    const char *transcript = plan.texts.likelier.transcript;
    plan.inputs = digest_of_inputs(performance, transcript);
    bool is_as_written = plan.inputs == plan.stamp.inputs && plan.stamp.speech != NO_DIGEST;
    plan.speech = is_as_written ? plan.stamp.speech : digest_of_speech(performance, transcript);
    if (!track || plan.stamp.inputs == NO_DIGEST) {
        plan.standing = !track || token_is(track->data, "") ? STANDING_ABSENT : STANDING_FOREIGN;
        return plan;
    }
    bool is_stale = plan.stamp.speech != NO_DIGEST
                        ? !is_current(&plan, performance)
                        : !is_old_stamp_current(&plan, store, entry, reference, performance);
    plan.standing = standing_of(plan.string != plan.stamp.string, is_stale);
    plan.lacks_text = is_stale && !transcript && was_made_from_text(declaration, track, language);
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
