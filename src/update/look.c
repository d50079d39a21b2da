#include "update/look.h"

#include "quake/visemes.h"
#include "run/rating.h"
#include "update/acceptance.h"
#include "update/soundness.h"

#include <string.h>

/* How far ahead a word's marker is sought among the aligner's words. */
enum { MAX_WORDS_SKIPPED = 20 };

static void forget_line(Look *look)
{
    plan_clear(&look->plan);
    g_clear_pointer(&look->visemes, g_free);
    g_clear_pointer(&look->timeline, timeline_free);
}

void look_clear(Look *look)
{
    forget_line(look);
    audio_free(look->audio);
    timeline_free(look->aligned);
    *look = (Look){0};
}

const Audio *look_audio(Look *look)
{
    Result *result = look->result;
    if (!look->audio || look->audio_digest != result->recording) {
        audio_free(look->audio);
        look->audio = result_decode(result);
        look->audio_digest = result->recording;
    }
    return result->fault ? NULL : look->audio;
}

static const Timeline *align(Look *look, Runner *runner)
{
    Result *result = look->result;
    const Audio *audio = look_audio(look);
    if (!look->aligned || look->aligned_inputs != look->plan.inputs) {
        timeline_free(look->aligned);
        look->aligned = runner_align(runner, result, audio, result->transcript);
        look->aligned_inputs = look->plan.inputs;
    }
    if (look->aligned && audio && !result->is_aligned)
        runner_record(runner, result, look->aligned);
    return audio ? look->aligned : NULL;
}

/* A marker has lost its apostrophes, and may be a transliteration. `marked` is `aligned` as it
 * reads back from a string. */
static void lend_words(Timeline *shown, const Timeline *aligned, const Timeline *marked)
{
    const size_t count = MIN(aligned->word_count, marked->word_count);
    size_t next = 0;
    for (TimedWord *word = shown->words; word < shown->words + shown->word_count; word++) {
        for (size_t i = next; i < MIN(count, next + MAX_WORDS_SKIPPED); i++) {
            if (strcmp(word->text, marked->words[i].text) != 0)
                continue;
            g_free(word->text);
            word->text = g_strdup(aligned->words[i].text);
            word->confidence = aligned->words[i].confidence;
            next = i + 1;
            break;
        }
    }
}

/* Returns whether the line's string is the very one that the aligner makes. */
static bool compare_with_aligner(Look *look, Runner *runner)
{
    const Timeline *aligned = align(look, runner);
    if (!aligned)
        return false;
    g_autofree char *visemes = visemes_write(aligned);
    if (!look->visemes)
        look->visemes = g_strdup(visemes);
    g_autoptr(Timeline) marked = visemes_read(visemes);
    if (!look->timeline)
        look->timeline = visemes_read(visemes);
    if (marked)
        lend_words(look->timeline, aligned, marked);
    return strcmp(visemes, look->visemes) == 0;
}

static void rate(Look *look, Runner *runner, const Declaration *declaration, const Track *track)
{
    Result *result = look->result;
    const Audio *audio = look_audio(look);
    const Engine *engine = audio ? runner_engine(runner) : NULL;
    g_autoptr(Hearing) hearing = engine ? engine_hear(engine, audio, &result->fault) : NULL;
    if (!hearing)
        return;
    Timeline *timeline = look->timeline;
    rating_rate(timeline, hearing);
    /* A voice that is hard to hear rates low, though the aligner makes much the same of it. */
    const Timeline *aligned = timeline->suspect && result->transcript ? align(look, runner) : NULL;
    const bool is_confirmed = aligned && !aligned->suspect && rating_agrees(timeline, aligned);
    result->verdict = (Verdict){true, timeline->confidence, timeline->suspect && !is_confirmed};
    if (track_fits(declaration, track, audio->length_cs))
        return;
    result->verdict.suspect = true;
    result_note(result, "the string lasts %.2f s, and the recording %.2f s",
                timeline_length_cs(look->timeline) / 100.0, audio->length_cs / 100.0);
}

static void listen(Look *look, Runner *runner, const Declaration *declaration, const Track *track,
                   LookDepth depth)
{
    Result *result = look->result;
    look->timeline = look->is_stored ? visemes_read(look->visemes) : NULL;
    const bool plays = look->timeline != NULL;
    if (look->is_stored && !plays) {
        look->is_broken = true;
        result_note(result, "the file's string plays nothing, so this is what the aligner makes");
    }
    /* Without a text, the aligner has nothing to say of a string that is there already. */
    const bool needs_aligner = !plays || (depth == LOOK_AT_ALL && result->transcript);
    const bool is_aligners = needs_aligner && compare_with_aligner(look, runner);
    if (plays && !is_aligners)
        rate(look, runner, declaration, track);
}

static Plan plan_from_stamp(const Store *store, const Entry *entry, const char *reference,
                            const char *language, const Track *track)
{
    Plan plan = {
        .texts = text_resolve(store, entry, reference, language),
        .stamp = track_stamp(store_declaration(store, entry), language),
        .standing = track ? STANDING_FOREIGN : STANDING_ABSENT,
    };
    if (track && plan.stamp.inputs != NO_DIGEST)
        plan.standing = standing_of(digest_of_token(track->data) != plan.stamp.string, false);
    return plan;
}

void look_take(Look *look, Runner *runner, const Store *store, Result *result, LookDepth depth)
{
    forget_line(look);
    look->result = result;
    const Entry *entry = result->entry;
    const char *language = result->line->language;
    const Track *track = declaration_track(store_declaration(store, entry), language);
    g_autofree char *reference = declaration_reference(store_text_declaration(store, entry));
    const bool is_read = depth != LOOK_AT_STAMP && result_digest(result);
    const Performance performance = {result->recording, language, runner_overrides(runner)};
    look->plan = is_read ? plan_make(store, entry, reference, &performance)
                         : plan_from_stamp(store, entry, reference, language, track);
    const Standing standing = look->plan.standing;
    result->transcript = g_strdup(look->plan.texts.likelier.transcript);
    look->file = store->outputs.is_printed ? NULL : store_target(store, entry)->path;
    look->is_stored = standing != STANDING_ABSENT;
    look->is_accepted = look->plan.stamp.is_accepted &&
                        (standing == STANDING_CURRENT || standing == STANDING_EDITED);
    look->is_accepted |=
        is_read && acceptance_is_elsewhere(store, result, &look->plan.texts, runner);
    look->visemes = look->is_stored ? token_value(track->data) : NULL;
    const bool is_vouched_for =
        standing == STANDING_CURRENT && look->plan.stamp.verdict.has_confidence;
    g_autofree char *fault = look->is_stored && !is_vouched_for ? track_find_fault(track) : NULL;
    look->is_broken = fault != NULL;

    Digest takes = NO_DIGEST;
    const bool is_sound = is_read && soundness_check_text(result, result->transcript, NULL, 0) &&
                          soundness_check_takes(result, look->plan.stamp.takes, &takes);
    if (is_sound && (depth == LOOK_AT_ALL || (depth == LOOK_AT_FIT && !is_vouched_for)))
        listen(look, runner, store_declaration(store, entry), track, depth);
    if (is_vouched_for && !result->fault)
        result->verdict = look->plan.stamp.verdict;
    result->verdict.suspect &= !look->is_accepted;
}
