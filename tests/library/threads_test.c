#include "lipsmith.h"

#include "support/test.h"

#include <glib.h>

enum { THREAD_COUNT = 8, ROUNDS = 3 };

/* Between them they use the dictionary, eSpeak NG in two languages, and a failure. */
static const struct {
    const char *path, *transcript, *language;
} LINES[] = {
    {"samples/voices/on_my_way.ogg", "On my way, sir.", "english"},
    {"samples/voices/on_my_way.ogg", "On my wayzorg, sir.", "english"},
    {"samples/dubs/on_my_way_french.ogg", "J'arrive, mon capitaine.", "french"},
    {"samples/voices/breach.ogg", "The Strogg have breached gate 7! Fall back!", "english"},
    {"samples/voices/medic.ogg", "(groan)", "english"},
    {"samples/voices/absent.ogg", "Hi", "english"},
};
enum { LINE_COUNT = G_N_ELEMENTS(LINES), CALL_COUNT = ROUNDS * LINE_COUNT };

typedef struct {
    const LipsmithModel *model; /* NULL to open one of its own */
    size_t first_line;
    char *results[CALL_COUNT];
} Worker;

static char *result_of(const LipsmithModel *model, size_t line)
{
    LipsmithError error;
    LipsmithTimeline *timeline = lipsmith_align_file(
        model, LINES[line].path, LINES[line].transcript, LINES[line].language, &error);
    char *result = g_strdup(timeline ? timeline->visemes : error.message);
    lipsmith_timeline_free(timeline);
    return result;
}

static void *work(void *data)
{
    Worker *worker = data;
    LipsmithModel *own = worker->model ? NULL : lipsmith_model_open(NULL, NULL, NULL);
    for (size_t i = 0; i < CALL_COUNT; i++)
        worker->results[i] =
            result_of(own ? own : worker->model, (worker->first_line + i) % LINE_COUNT);
    lipsmith_model_free(own);
    return NULL;
}

/* The threads run first, so that they race to start whatever starts on first use. */
static void threads_get_what_one_caller_gets(void **state)
{
    LipsmithModel *model = lipsmith_model_open(NULL, NULL, NULL);
    assert_non_null(model);
    Worker workers[THREAD_COUNT];
    GThread *threads[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        workers[i] = (Worker){.model = i % 4 == 3 ? NULL : model, .first_line = i};
        threads[i] = g_thread_new(NULL, work, &workers[i]);
    }
    for (size_t i = 0; i < THREAD_COUNT; i++)
        g_thread_join(threads[i]);

    for (size_t i = 0; i < THREAD_COUNT; i++) {
        for (size_t call = 0; call < CALL_COUNT; call++) {
            g_autofree char *found = workers[i].results[call];
            g_autofree char *alone = result_of(model, (i + call) % LINE_COUNT);
            assert_string_equal(found, alone);
        }
    }
    lipsmith_model_free(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_what_one_caller_gets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
