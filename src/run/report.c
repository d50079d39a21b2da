#include "run/report.h"

#include "base/json.h"
#include "files/output.h"

#include <string.h>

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
        json_array_append_new(words, json_pack("{so sf sf so}", "word", json_text(word->text),
                                               "start", first->start_cs / 100.0, "end",
                                               first[word->segment_count - 1].end_cs / 100.0,
                                               "confidence", hundredths(word->confidence)));
    }
    return words;
}

static json_t *describe_notes(const Result *result)
{
    json_t *notes = json_array();
    if (result->fault)
        json_array_append_new(notes, json_text(result->fault->message));
    for (guint i = 0; i < result->warnings->len; i++)
        json_array_append_new(notes, json_text(result->warnings->pdata[i]));
    for (guint i = 0; i < result->notes->len; i++)
        json_array_append_new(notes, json_text(result->notes->pdata[i]));
    return notes;
}

static json_t *describe(const Result *result)
{
    const Line *line = result->line;
    const Verdict *verdict = &result->verdict;
    json_t *object =
        json_pack("{so ss ss so sb so so so}", "name", json_text(result->entry->name), "language",
                  line->language, "status", status_name(result_status(result)), "confidence",
                  verdict->has_confidence ? hundredths(verdict->confidence) : json_null(),
                  "suspect", verdict->suspect, "notes", describe_notes(result), "recording",
                  json_text(line->audio_path), "transcript", json_text(result->transcript));
    if (result->fault)
        json_object_set_new(object, "error", json_text(result->fault->message));
    if (result->heard)
        json_object_set_new(object, "heard", json_text(result->heard));
    if (result->timeline) {
        json_object_set_new(object, "basis", json_string(basis_name(result->timeline->basis)));
        json_object_set_new(object, "words", describe_words(result->timeline));
    }
    return object;
}

bool report_recognises(const char *head)
{
    g_autoptr(GString) packed = g_string_new(NULL);
    for (; *head; head++)
        if (!g_ascii_isspace(*head))
            g_string_append_c(packed, *head);
    return g_str_equal(packed->str, "{\"lines\":[]}") ||
           (g_str_has_prefix(packed->str, "{\"lines\":[{") && strstr(packed->str, "\"suspect\":"));
}

bool report_write(const GPtrArray *results, const char *path, GError **error)
{
    g_autoptr(GString) report = g_string_new("{\"lines\": [");
    for (guint i = 0; i < results->len; i++) {
        g_autoptr(json_t) object = describe(results->pdata[i]);
        g_string_append(report, i ? ",\n  " : "\n  ");
        json_append(report, object);
    }
    g_string_append(report, "\n]}\n");
    return output_write(path, report->str, report->len, error);
}
