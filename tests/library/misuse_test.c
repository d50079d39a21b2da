#include "lipsmith.h"

#include "base/limits.h"
#include "support/test.h"

#include <glib.h>
#include <string.h>

static const char RECORDING[] = "samples/voices/on_my_way.ogg";
static const float SAMPLES[1600];

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LipsmithModel, lipsmith_model_free)

/* Clears the error, so that the next call has to fill it in again. */
static void expect_refusal(const void *result, LipsmithError *error, LipsmithErrorCode code,
                           const char *words)
{
    assert_null(result);
    assert_true(g_utf8_validate(error->message, -1, NULL));
    if (error->code != code || !strstr(error->message, words))
        fail_msg("wanted %d with \"%s\", got %d: %s", code, words, error->code, error->message);
    *error = (LipsmithError){0};
}

static void a_model_that_cannot_open_says_why(void **state)
{
    LipsmithError error = {0};
    expect_refusal(lipsmith_model_open("no/model", NULL, &error), &error, LIPSMITH_ERROR_MODEL,
                   "no/model");
    expect_refusal(lipsmith_model_open(NULL, "strogg S T QQ", &error), &error, LIPSMITH_ERROR_INPUT,
                   "QQ");
    expect_refusal(lipsmith_model_open(NULL, "\xFF", &error), &error, LIPSMITH_ERROR_USAGE,
                   "UTF-8");
    assert_null(lipsmith_model_open("no/model", NULL, NULL));
}

static void null_is_refused_or_ignored(void **state)
{
    g_autoptr(LipsmithModel) model = lipsmith_model_open(NULL, NULL, NULL);
    LipsmithError error = {0};
    expect_refusal(lipsmith_align_file(NULL, RECORDING, "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_USAGE, "model");
    expect_refusal(lipsmith_align_file(model, NULL, "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_USAGE, "path");
    expect_refusal(lipsmith_align_bytes(model, NULL, 9, "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_USAGE, "bytes");
    expect_refusal(lipsmith_align_samples(model, NULL, 9, 1, 16000, "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_USAGE, "samples");
    assert_null(lipsmith_align_file(NULL, NULL, NULL, NULL, NULL));
    lipsmith_timeline_free(NULL);
    lipsmith_model_free(NULL);
}

static void wrong_text_is_refused(void **state)
{
    g_autoptr(LipsmithModel) model = lipsmith_model_open(NULL, NULL, NULL);
    LipsmithError error = {0};
    expect_refusal(lipsmith_align_file(model, RECORDING, "caf\xE9", NULL, &error), &error,
                   LIPSMITH_ERROR_USAGE, "UTF-8");
    expect_refusal(lipsmith_align_file(model, RECORDING, "Hi", "elvish", &error), &error,
                   LIPSMITH_ERROR_USAGE, "french");
    expect_refusal(lipsmith_align_file(model, RECORDING, "Hi", "\xE9", &error), &error,
                   LIPSMITH_ERROR_USAGE, "UTF-8");
    g_autofree char *novel = g_strnfill(MAX_TRANSCRIPT_BYTES + 1, 'a');
    expect_refusal(lipsmith_align_file(model, RECORDING, novel, NULL, &error), &error,
                   LIPSMITH_ERROR_LIMIT, "limit");
}

static void wrong_recordings_are_refused(void **state)
{
    g_autoptr(LipsmithModel) model = lipsmith_model_open(NULL, NULL, NULL);
    LipsmithError error = {0};
    expect_refusal(lipsmith_align_file(model, "caf\xE9.wav", "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_INPUT, "caf\uFFFD.wav");
    expect_refusal(lipsmith_align_file(model, "samples", "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_INPUT, "samples");
    expect_refusal(lipsmith_align_bytes(model, "", 0, "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_INPUT, "empty");

    g_autoptr(GString) long_path = g_string_new(NULL);
    while (long_path->len < 2 * sizeof error.message)
        g_string_append(long_path, "я");
    expect_refusal(lipsmith_align_file(model, long_path->str, "Hi", NULL, &error), &error,
                   LIPSMITH_ERROR_INPUT, "яяя");
}

static void impossible_sample_counts_are_refused_unread(void **state)
{
    static const struct {
        size_t frame_count;
        uint32_t channel_count, rate_hz;
    } CASES[] = {
        {0, 1, 16000},        {1600, 0, 16000},          {1600, 1, 0},
        {SIZE_MAX, 1, 16000}, {1600, UINT32_MAX, 16000}, {1600, 1, UINT32_MAX},
    };
    g_autoptr(LipsmithModel) model = lipsmith_model_open(NULL, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        LipsmithError error = {0};
        assert_null(lipsmith_align_samples(model, SAMPLES, CASES[i].frame_count,
                                           CASES[i].channel_count, CASES[i].rate_hz, "Hi", NULL,
                                           &error));
        assert_true(error.code != 0 && error.message[0] != '\0');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_that_cannot_open_says_why),
        cmocka_unit_test(null_is_refused_or_ignored),
        cmocka_unit_test(wrong_text_is_refused),
        cmocka_unit_test(wrong_recordings_are_refused),
        cmocka_unit_test(impossible_sample_counts_are_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
