#include "batch/report.h"

#include "files/output.h"

#include <jansson.h>

enum { SIGNIFICANT_DIGITS = 7 };

static json_t *text_or_null(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

/* Two decimals, rounded as in the stamp. */
static json_t *hundredths(double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return json_real(g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.2f", value), NULL));
}

static json_t *describe_words(const Timeline *timeline)
{
    json_t *words = json_array();
    for (size_t i = 0; i < timeline->word_count; i++) {
        const TimedWord *word = &timeline->words[i];
        const Segment *first = &timeline->segments[word->first_segment];
        json_array_append_new(words, json_pack("{so sf sf so}", "word", text_or_null(word->text),
                                               "start", first->start_cs / 100.0, "end",
                                               first[word->segment_count - 1].end_cs / 100.0,
                                               "confidence", hundredths(word->confidence)));
    }
    return words;
}

static json_t *describe_notes(const Task *task)
{
    json_t *notes = json_array();
    if (task_has_failed(task))
        json_array_append_new(notes, text_or_null(task->line->fault->message));
    for (guint i = 0; i < task->warnings->len; i++)
        json_array_append_new(notes, text_or_null(task->warnings->pdata[i]));
    for (guint i = 0; i < task->notes->len; i++)
        json_array_append_new(notes, text_or_null(task->notes->pdata[i]));
    return notes;
}

static json_t *describe(const Task *task)
{
    static const char *const BASES[] = {"transcript", "recognition", "phonemes", "vocalisation"};
    const Line *line = task->line;
    const Verdict *verdict = &task->verdict;
    json_t *object =
        json_pack("{so ss ss so sb so so so}", "name", text_or_null(task->entry->name), "language",
                  line->language, "status", status_name(task_status(task)), "confidence",
                  verdict->has_confidence ? hundredths(verdict->confidence) : json_null(),
                  "suspect", verdict->suspect, "notes", describe_notes(task), "recording",
                  text_or_null(line->audio_path), "transcript", text_or_null(line->transcript));
    if (task_has_failed(task))
        json_object_set_new(object, "error", text_or_null(line->fault->message));
    if (task->heard)
        json_object_set_new(object, "heard", text_or_null(task->heard));
    if (task->timeline) {
        json_object_set_new(object, "basis", json_string(BASES[task->timeline->basis]));
        json_object_set_new(object, "words", describe_words(task->timeline));
    }
    return object;
}

static int append(const char *bytes, size_t size, void *report)
{
    g_string_append_len(report, bytes, (gssize)size);
    return 0;
}

bool report_write(const Project *project, const char *path, GError **error)
{
    g_autoptr(GString) report = g_string_new(REPORT_HEAD);
    for (guint i = 0; i < project->tasks->len; i++) {
        json_t *object = describe(project->tasks->pdata[i]);
        g_string_append(report, i ? ",\n  " : "\n  ");
        json_dump_callback(object, append, report, JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
        json_decref(object);
    }
    g_string_append(report, "\n]}\n");
    return output_write(path, report->str, report->len, error);
}
