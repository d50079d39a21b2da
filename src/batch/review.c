#include "batch/review.h"

#include "batch/recording.h"
#include "preview/page.h"
#include "quake/visemes.h"

#include <string.h>

typedef struct {
    bool shows_file;
    bool is_mod;
    Output *output;
} Review;

static const char *describe_standing(Batch *batch, Task *task, bool is_mod)
{
    static const char *const WORDS[] = {
        [STANDING_ABSENT] = "not in the file yet",
        [STANDING_UNSTAMPED] = "from another tool",
        [STANDING_CURRENT] = NULL,
        [STANDING_EDITED] = "edited by hand",
        [STANDING_STALE] = "out of date",
        [STANDING_STALE_EDITED] = "edited by hand, out of date",
    };
    if (!recording_digest(task))
        return NULL;
    Digest inputs = task_digest_inputs(task, task->line->transcript, batch_overrides(batch));
    return WORDS[track_standing(task->entry->declaration, task->line->language, inputs, is_mod,
                                &task->old_stamp)];
}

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

static void work(Batch *batch, Task *task, void *pointer)
{
    const Review *review = pointer;
    const Line *line = task->line;
    const Track *track = declaration_track(task->entry->declaration, line->language);
    g_autofree char *visemes = track ? token_value(track->data) : NULL;
    g_autoptr(Timeline) standing = visemes ? visemes_read(visemes) : NULL;
    g_autoptr(Audio) audio = recording_decode(task);
    /* Recognition is slow, and would say nothing of a string that is already there. */
    g_autoptr(Timeline) aligned =
        line->transcript || !standing ? batch_align(batch, task, audio) : NULL;
    if (standing && aligned)
        lend_confidence(standing, aligned);
    PreviewLine shown = {
        .name = task->entry->name,
        .language = line->language,
        .transcript = line->transcript,
        .status = review->shows_file ? describe_standing(batch, task, review->is_mod) : NULL,
        .has_confidence = aligned != NULL,
        .audio = audio,
    };
    if (track && !standing)
        shown.status = "the file's string plays nothing";
    g_autofree char *problem = line->fault ? g_utf8_make_valid(line->fault->message, -1) : NULL;
    shown.problem = problem;
    shown.timeline = problem ? NULL : standing ? standing : aligned;
    task->product = g_string_new(NULL);
    preview_append_entry(task->product, &shown);
}

static bool deliver(Task *task, void *review, GError **error)
{
    g_autoptr(GString) entry = g_steal_pointer(&task->product);
    return output_append(((Review *)review)->output, entry->str, entry->len, error);
}

bool review_write(Batch *batch, const Project *project, bool shows_file, const char *title,
                  Output *output, GError **error)
{
    Review review = {shows_file, project->is_mod, output};
    g_autoptr(GString) head = g_string_new(NULL);
    g_autoptr(GString) tail = g_string_new(NULL);
    preview_append_head(head, title);
    preview_append_tail(tail);
    return output_append(output, head->str, head->len, error) &&
           batch_run(batch, project->tasks, &(Job){work, deliver, true, &review}, error) &&
           output_append(output, tail->str, tail->len, error);
}
