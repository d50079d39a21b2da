#include "run/runner.h"

#include "base/parallel.h"
#include "files/file.h"
#include "text/language.h"

struct Runner {
    RunnerOptions options;
    GMutex mutex; /* guards the two below */
    Engine *engine;
    GError *failure;
};

Runner *runner_new(const RunnerOptions *options)
{
    Runner *runner = g_new0(Runner, 1);
    runner->options = *options;
    g_mutex_init(&runner->mutex);
    return runner;
}

void runner_free(Runner *runner)
{
    if (!runner)
        return;
    engine_free(runner->engine);
    g_clear_error(&runner->failure);
    g_mutex_clear(&runner->mutex);
    g_free(runner);
}

const Engine *runner_engine(Runner *runner)
{
    g_mutex_lock(&runner->mutex);
    if (!runner->engine && !runner->failure)
        runner->engine = engine_open(runner->options.model_folder, runner->options.overrides,
                                     runner->options.thread_count, &runner->failure);
    const Engine *engine = runner->engine;
    g_mutex_unlock(&runner->mutex);
    return engine;
}

typedef struct {
    size_t index;
    int64_t size;
} Slot;

typedef struct {
    Runner *runner;
    const Job *job;
    GArray *slots;
    GError **error;
    bool is_whole;
} Run;

static void work(size_t index, void *pointer)
{
    const Run *run = pointer;
    run->job->work(run->runner, g_array_index(run->slots, Slot, index).index, run->job->context);
}

static bool check_engine(Runner *runner, GError **error)
{
    g_mutex_lock(&runner->mutex);
    bool is_sound = !runner->failure;
    if (!is_sound)
        g_propagate_error(error, g_error_copy(runner->failure));
    g_mutex_unlock(&runner->mutex);
    return is_sound;
}

static bool collect(size_t index, void *pointer)
{
    Run *run = pointer;
    size_t line = g_array_index(run->slots, Slot, index).index;
    run->is_whole = check_engine(run->runner, run->error) &&
                    (!run->job->collect || run->job->collect(line, run->job->context, run->error));
    if (run->runner->options.show_progress)
        run->runner->options.show_progress(run->is_whole ? index + 1 : run->slots->len,
                                           run->slots->len);
    return run->is_whole;
}

static int compare_sizes(const void *first, const void *second)
{
    int64_t difference = ((const Slot *)second)->size - ((const Slot *)first)->size;
    return (difference > 0) - (difference < 0);
}

bool runner_run(Runner *runner, const GPtrArray *results, const Job *job, GError **error)
{
    const size_t thread_count = parallel_thread_count(runner->options.thread_count);
    bool sorts = results->len > 1 && thread_count > 1 && !job->keeps_order;
    g_autoptr(GArray) slots = g_array_sized_new(FALSE, FALSE, sizeof(Slot), results->len);
    for (guint i = 0; i < results->len; i++) {
        Result *result = results->pdata[i];
        result->thread_count = thread_count;
        Slot slot = {.index = i};
        if (sorts)
            slot.size = file_status(result->line->audio_path).size;
        g_array_append_val(slots, slot);
    }
    if (sorts)
        g_array_sort(slots, compare_sizes);
    Run run = {runner, job, slots, error, true};
    parallel_run(&(Parallel){slots->len, work, collect, &run}, thread_count);
    return run.is_whole;
}

const Overrides *runner_overrides(const Runner *runner)
{
    return runner->options.overrides;
}

static char *join_words(const Timeline *timeline)
{
    GString *words = g_string_new(NULL);
    for (size_t i = 0; i < timeline->word_count; i++)
        g_string_append(g_string_append(words, i ? " " : ""), timeline->words[i].text);
    return g_string_free(words, FALSE);
}

Timeline *runner_align(Runner *runner, Result *result, const Audio *audio, const char *transcript)
{
    const Engine *engine = audio && !result->fault ? runner_engine(runner) : NULL;
    return engine ? (runner->options.recognizes ? engine_run_recognizing : engine_run)(
                        engine, audio, transcript, result->line->language, &result->fault)
                  : NULL;
}

void runner_record(Runner *runner, Result *result, const Timeline *timeline)
{
    result->is_aligned = true;
    result->verdict = (Verdict){true, timeline->confidence, timeline->suspect};
    if (timeline->basis == BASIS_RECOGNITION)
        result->heard = join_words(timeline);
    for (guint i = 0; i < timeline->notes->len; i++)
        g_ptr_array_add(result->notes, g_strdup(timeline->notes->pdata[i]));
    runner_explain(runner, result);
}

void runner_release(const Runner *runner, Result *result, Timeline *timeline)
{
    if (runner->options.keeps_timelines)
        result->timeline = timeline;
    else
        timeline_free(timeline);
}

void runner_explain(Runner *runner, Result *result)
{
    if (!runner->options.explains || !result->verdict.suspect || result->heard ||
        !language_is_english(result->line->language))
        return;
    g_autoptr(Audio) audio = result_decode(result);
    const Engine *engine = audio ? runner_engine(runner) : NULL;
    g_autoptr(GError) error = NULL;
    result->heard = engine ? engine_recognize(engine, audio, &error) : NULL;
    if (error)
        result_note(result, "cannot tell what was said: %s", error->message);
}
