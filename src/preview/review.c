#include "preview/review.h"

#include "preview/describe.h"
#include "preview/page.h"

typedef struct {
    const GPtrArray *results;
    const Store *store;
    Output *output;
    GString **parts; /* each line's part of the page, until it is delivered */
} Review;

static void work(Runner *runner, size_t index, void *pointer)
{
    const Review *review = pointer;
    Result *result = review->results->pdata[index];
    g_auto(Look) look = {0};
    look_take(&look, runner, review->store, result, LOOK_AT_ALL);
    g_autoptr(json_t) line = describe_line(&look);
    GString *part = review->parts[index] = g_string_new(NULL);
    page_append_line(part, line);
    if (look.audio)
        page_append_sound(part, look.audio, result->fault ? NULL : &result->fault);
}

static bool deliver(size_t index, void *pointer, GError **error)
{
    const Review *review = pointer;
    g_autoptr(GString) part = g_steal_pointer(&review->parts[index]);
    return output_append(review->output, part->str, part->len, error);
}

bool review_write(Runner *runner, const GPtrArray *results, const Store *store,
                  const char *input_path, Output *output, GError **error)
{
    g_autofree GString **parts = g_new0(GString *, results->len);
    Review review = {results, store, output, parts};
    g_autoptr(GString) head = g_string_new(NULL);
    g_autoptr(GString) tail = g_string_new(NULL);
    page_append_head(head, input_path, NULL);
    page_append_tail(tail);
    bool is_written = output_append(output, head->str, head->len, error) &&
                      runner_run(runner, results, &(Job){work, deliver, true, &review}, error) &&
                      output_append(output, tail->str, tail->len, error);
    for (guint i = 0; i < results->len; i++)
        if (parts[i])
            g_string_free(parts[i], TRUE);
    return is_written;
}
