#include "update/choice.h"

#include "quake/spoken_form.h"

static const char *describe_source(TextSource source)
{
    static const char *const NAMES[] = {
        [TEXT_GIVEN] = "the transcript",        [TEXT_REMEMBERED] = "the transcript",
        [TEXT_DESCRIPTION] = "the description", [TEXT_SHADER] = "the shader's description",
        [TEXT_LITERAL] = "the subtitle",        [TEXT_SUBTITLE] = "the subtitle",
    };
    return NAMES[source];
}

Digest choice_digest(const TrackStamp *stamp, const Result *result, const Text *text,
                     const Runner *runner)
{
    const Performance performance = {track_stamp_recording(stamp, result->recording),
                                     result->line->language, runner_overrides(runner)};
    return digest_of_speech(&performance, text->transcript);
}

static bool has_chosen(const TrackStamp *stamp, Result *result, const Text *winner,
                       const Text *loser, const Runner *runner)
{
    return stamp->rejected != NO_DIGEST && result_digest(result) &&
           stamp->speech == choice_digest(stamp, result, winner, runner) &&
           stamp->rejected == choice_digest(stamp, result, loser, runner);
}

/* Gives the timeline of the text that fits better. */
static Timeline *compare(Runner *runner, Result *result, const Audio *audio, const LineTexts *texts,
                         bool *rival_wins)
{
    g_autoptr(Timeline) likelier = runner_align(runner, result, audio, texts->likelier.transcript);
    g_autoptr(Timeline) rival = runner_align(runner, result, audio, texts->rival.transcript);
    if (!likelier || !rival)
        return NULL;
    *rival_wins = timeline_fits_better(rival, likelier);
    return *rival_wins ? g_steal_pointer(&rival) : g_steal_pointer(&likelier);
}

Timeline *choice_align(Runner *runner, const Store *store, Result *result, const Audio *audio,
                       LineTexts *texts, bool *is_swapped)
{
    *is_swapped = false;
    if (!texts->rival.transcript)
        return runner_align(runner, result, audio, texts->likelier.transcript);
    const TrackStamp stamp =
        track_stamp(store_text_declaration(store, result->entry), result->line->language);
    *is_swapped = has_chosen(&stamp, result, &texts->rival, &texts->likelier, runner);
    const Text *winner = *is_swapped ? &texts->rival : &texts->likelier;
    Timeline *timeline =
        *is_swapped || has_chosen(&stamp, result, &texts->likelier, &texts->rival, runner)
            ? runner_align(runner, result, audio, winner->transcript)
            : compare(runner, result, audio, texts, is_swapped);
    if (*is_swapped)
        *texts = (LineTexts){texts->rival, texts->likelier};
    if (timeline)
        result_warn(result, "%s has other words than %s, which the mouth follows",
                    describe_source(texts->rival.source), describe_source(texts->likelier.source));
    return timeline;
}

void choice_warn_if_remembered(Result *result, const Text *text)
{
    const Line *line = result->line;
    if (!result->entry->shader && !line->transcript && text->transcript &&
        text->source != TEXT_GIVEN)
        result_warn(result, "no transcript%s%s, so the text that the output holds is used",
                    line->transcript_path ? " in " : "",
                    line->transcript_path ? line->transcript_path : "");
}
