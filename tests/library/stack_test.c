#include "lipsmith.h"

#include "support/test.h"

#include <glib.h>
#include <pthread.h>
#include <string.h>

enum { STACK_BYTES = 8 << 20, PAINT = 0xA5 };

/* A sanitizer's padding is no part of the promise. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED 1
#elif defined(__has_feature)
#define IS_SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define IS_SANITIZED 0
#endif

/* Between them these start eSpeak NG and the Vorbis decoder, and take each way through the engine.
 */
static const struct {
    const char *path, *transcript, *language;
} LINES[] = {
    {"samples/voices/breach.ogg", "The Strogg have breached gate 7! Fall back!", NULL},
    {"samples/dubs/on_my_way_french.ogg", "J'arrive, mon capitaine.", "french"},
    {"samples/voices/on_my_way.ogg", NULL, NULL},
    {"samples/voices/on_my_way.ogg", "Это 1234567 совсем не то, 日本語", "russian"},
};

static void *use_library(void *result_count)
{
    LipsmithModel *model = lipsmith_model_open(NULL, NULL, NULL);
    lipsmith_model_recognize_words(model, true);
    LipsmithRig *rig = lipsmith_rig_built_in("oculus", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        LipsmithTimeline *line =
            lipsmith_align_file(model, LINES[i].path, LINES[i].transcript, LINES[i].language, NULL);
        *(size_t *)result_count += line != NULL;
        lipsmith_curves_free(lipsmith_curves(line, rig, 0, NULL));
        lipsmith_mouths_free(lipsmith_mouths(line, rig, 0, 0, NULL));
        lipsmith_timeline_free(line);
    }
    lipsmith_rig_free(rig);
    lipsmith_model_free(model);
    return NULL;
}

static void calls_fit_in_the_stated_stack(void **state)
{
    if (IS_SANITIZED)
        skip();
    g_autofree uint8_t *stack = memset(g_malloc(STACK_BYTES), PAINT, STACK_BYTES);
    pthread_attr_t attributes;
    pthread_t thread = 0;
    size_t result_count = 0;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstack(&attributes, stack, STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &attributes, use_library, &result_count), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    assert_int_equal(result_count, G_N_ELEMENTS(LINES));
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    print_message("The calls took %zu KiB of stack.\n", (STACK_BYTES - untouched) / 1024);
    assert_in_range(STACK_BYTES - untouched, 1, LIPSMITH_STACK_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(calls_fit_in_the_stated_stack)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
