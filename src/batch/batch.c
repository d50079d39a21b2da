#include "batch/batch.h"

#include "batch/parallel.h"
#include "batch/recording.h"

#include <glib/gstdio.h>
#include <string.h>

struct Batch {
    BatchOptions options;
    GMutex mutex; /* guards the two below */
    Engine *engine;
    GError *failure;
};

Batch *batch_new(const BatchOptions *options)
{
    Batch *batch = g_new0(Batch, 1);
    batch->options = *options;
    g_mutex_init(&batch->mutex);
    return batch;
}

void batch_free(Batch *batch)
{
    if (!batch)
        return;
    engine_free(batch->engine);
    g_clear_error(&batch->failure);
    g_mutex_clear(&batch->mutex);
    g_free(batch);
}

static const Engine *open_engine(Batch *batch)
{
    g_mutex_lock(&batch->mutex);
    if (!batch->engine && !batch->failure)
        batch->engine =
            engine_open(batch->options.model_folder, batch->options.overrides, &batch->failure);
    const Engine *engine = batch->engine;
    g_mutex_unlock(&batch->mutex);
    return engine;
}

typedef struct {
    Task *task;
    goffset size;
} Slot;

typedef struct {
    Batch *batch;
    const Job *job;
    GArray *slots;
    GError **error;
    bool is_whole;
} Run;

static void work(size_t index, void *pointer)
{
    const Run *run = pointer;
    run->job->work(run->batch, g_array_index(run->slots, Slot, index).task, run->job->context);
}

static bool check_engine(Batch *batch, GError **error)
{
    g_mutex_lock(&batch->mutex);
    bool is_sound = !batch->failure;
    if (!is_sound)
        g_propagate_error(error, g_error_copy(batch->failure));
    g_mutex_unlock(&batch->mutex);
    return is_sound;
}

static bool deliver(size_t index, void *pointer)
{
    Run *run = pointer;
    Task *task = g_array_index(run->slots, Slot, index).task;
    run->is_whole = check_engine(run->batch, run->error) &&
                    (!run->job->deliver || run->job->deliver(task, run->job->context, run->error));
    if (run->batch->options.show_progress)
        run->batch->options.show_progress(run->is_whole ? index + 1 : run->slots->len,
                                          run->slots->len);
    return run->is_whole;
}

static int compare_sizes(const void *first, const void *second)
{
    goffset difference = ((const Slot *)second)->size - ((const Slot *)first)->size;
    return (difference > 0) - (difference < 0);
}

bool batch_run(Batch *batch, const GPtrArray *tasks, const Job *job, GError **error)
{
    size_t thread_count = tasks->len > 1 ? batch->options.thread_count : 1;
    thread_count = thread_count ? thread_count : g_get_num_processors();
    bool sorts = thread_count > 1 && !job->keeps_order;
    g_autoptr(GArray) slots = g_array_sized_new(FALSE, FALSE, sizeof(Slot), tasks->len);
    for (guint i = 0; i < tasks->len; i++) {
        Slot slot = {.task = tasks->pdata[i]};
        GStatBuf status;
        if (sorts && g_stat(slot.task->line->audio_path, &status) == 0)
            slot.size = status.st_size;
        g_array_append_val(slots, slot);
    }
    if (sorts)
        g_array_sort(slots, compare_sizes);
    Run run = {batch, job, slots, error, true};
    parallel_run(&(Parallel){slots->len, work, deliver, &run}, thread_count);
    return run.is_whole;
}

const Overrides *batch_overrides(const Batch *batch)
{
    return batch->options.overrides;
}

static char *join_words(const Timeline *timeline)
{
    GString *words = g_string_new(NULL);
    for (size_t i = 0; i < timeline->word_count; i++)
        g_string_append(g_string_append(words, i ? " " : ""), timeline->words[i].text);
    return g_string_free(words, FALSE);
}

Timeline *batch_align(Batch *batch, Task *task, const Audio *audio)
{
    Line *line = task->line;
    const Engine *engine = audio && !line->fault ? open_engine(batch) : NULL;
    Timeline *timeline =
        engine ? engine_run(engine, audio, line->transcript, line->language, &line->fault) : NULL;
    if (!timeline)
        return NULL;
    task->is_aligned = true;
    task->verdict = (Verdict){true, timeline->confidence, timeline->suspect};
    if (timeline->basis == BASIS_RECOGNITION)
        task->heard = join_words(timeline);
    for (guint i = 0; i < timeline->notes->len; i++)
        g_ptr_array_add(task->notes, g_strdup(timeline->notes->pdata[i]));
    batch_explain(batch, task);
    return timeline;
}

void batch_release(const Batch *batch, Task *task, Timeline *timeline)
{
    if (batch->options.keeps_timelines)
        task->timeline = timeline;
    else
        timeline_free(timeline);
}

void batch_explain(Batch *batch, Task *task)
{
    if (!batch->options.explains || !task->verdict.suspect || task->heard ||
        strcmp(task->line->language, "english") != 0)
        return;
    g_autoptr(Audio) audio = recording_decode(task);
    const Engine *engine = audio ? open_engine(batch) : NULL;
    g_autoptr(GError) error = NULL;
    task->heard = engine ? engine_recognize(engine, audio, &error) : NULL;
    if (error)
        task_add_note(task, "cannot tell what was said: %s", error->message);
}
