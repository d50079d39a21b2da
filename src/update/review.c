#include "update/review.h"

#include "preview/page.h"
#include "quake/visemes.h"
#include "update/plan.h"

typedef struct {
    const GPtrArray *results;
    const Store *store;
    Output *output;
    GString **entries; /* each line's part of the page, until it is delivered */
} Review;

static const char *const STANDINGS[] = {
    [STANDING_ABSENT] = "not in the file yet",
    [STANDING_FOREIGN] = "from another tool",
    [STANDING_CURRENT] = NULL,
    [STANDING_EDITED] = "edited by hand",
    [STANDING_STALE] = "out of date",
    [STANDING_STALE_EDITED] = "edited by hand, out of date",
};

/* Words can be paired only where an edit has left their number the same. */
static void lend_confidence(Timeline *shown, const Timeline *aligned)
{
    shown->basis = aligned->basis;
    shown->confidence = aligned->confidence;
    shown->suspect = aligned->suspect;
    for (guint i = 0; i < aligned->notes->len; i++)
        g_ptr_array_add(shown->notes, g_strdup(aligned->notes->pdata[i]));
    for (size_t i = 0; i < shown->word_count; i++)
        shown->words[i].confidence = shown->word_count == aligned->word_count
                                         ? aligned->words[i].confidence
                                         : aligned->confidence;
}

static void work(Runner *runner, size_t index, void *pointer)
{
    const Review *review = pointer;
    const Store *store = review->store;
    Result *result = review->results->pdata[index];
    const Entry *entry = result->entry;
    const char *language = result->line->language;
    result_digest(result);
    g_autofree char *reference = declaration_reference(store_text_declaration(store, entry));
    g_auto(Plan) plan =
        plan_make(store, entry, reference,
                  &(Performance){result->recording, language, runner_overrides(runner)});
    result->transcript = g_strdup(plan.texts.likelier.transcript);

    const Track *track = declaration_track(store_declaration(store, entry), language);
    g_autofree char *visemes = track ? token_value(track->data) : NULL;
    g_autoptr(Timeline) stored = visemes ? visemes_read(visemes) : NULL;
    g_autoptr(Audio) audio = result_decode(result);
    /* Recognition is slow, and would say nothing of a string that is already there. */
    g_autoptr(Timeline) aligned = result->transcript || !stored
                                      ? runner_align(runner, result, audio, result->transcript)
                                      : NULL;
    if (aligned)
        runner_record(runner, result, aligned);
    if (stored && aligned)
        lend_confidence(stored, aligned);
    PreviewLine shown = {
        .name = entry->name,
        .language = language,
        .transcript = result->transcript,
        .status = store->outputs.is_printed || result->fault ? NULL : STANDINGS[plan.standing],
        .has_confidence = aligned != NULL,
        .audio = audio,
    };
    if (track && !stored)
        shown.status = "the file's string plays nothing";
    g_autofree char *problem = result->fault ? g_utf8_make_valid(result->fault->message, -1) : NULL;
    shown.problem = problem;
    shown.timeline = problem ? NULL : stored ? stored : aligned;
    review->entries[index] = g_string_new(NULL);
    preview_append_entry(review->entries[index], &shown);
}

static bool deliver(size_t index, void *pointer, GError **error)
{
    const Review *review = pointer;
    g_autoptr(GString) entry = g_steal_pointer(&review->entries[index]);
    return output_append(review->output, entry->str, entry->len, error);
}

bool review_write(Runner *runner, const GPtrArray *results, const Store *store, const char *title,
                  Output *output, GError **error)
{
    g_autofree GString **entries = g_new0(GString *, results->len);
    Review review = {results, store, output, entries};
    g_autoptr(GString) head = g_string_new(NULL);
    g_autoptr(GString) tail = g_string_new(NULL);
    preview_append_head(head, title);
    preview_append_tail(tail);
    bool is_written = output_append(output, head->str, head->len, error) &&
                      runner_run(runner, results, &(Job){work, deliver, true, &review}, error) &&
                      output_append(output, tail->str, tail->len, error);
    for (guint i = 0; i < results->len; i++)
        if (entries[i])
            g_string_free(entries[i], TRUE);
    return is_written;
}
