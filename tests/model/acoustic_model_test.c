#include "base/error.h"
#include "model/acoustic_model.h"
#include "support/model_file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

static const char *const FILES[] = {"mdef", "means", "variances", "sendump", "transition_matrices"};

static AcousticModel *open_installed(void)
{
    g_autofree char *folder = model_file_path("");
    AcousticModel *model = acoustic_model_open(folder, NULL);
    assert_non_null(model);
    return model;
}

/* A wrong scale or layout would give other sums. The file's rounding loses a few percent. */
static void probabilities_sum_to_one(void **state)
{
    g_autoptr(AcousticModel) model = open_installed();
    for (size_t senone = 0; senone < SENONE_COUNT; senone++) {
        for (size_t stream = 0; stream < STREAM_COUNT; stream++) {
            float sum = 0;
            for (size_t i = 0; i < MIXTURE_SIZE; i++)
                sum += acoustic_model_weights(model, senone)->streams[stream][i];
            assert_float_equal(sum, 0.95F, 0.05F);
        }
    }
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        const Transitions *transitions = acoustic_model_transitions(model, phoneme);
        for (size_t i = 0; i < STATE_COUNT; i++)
            assert_float_equal(expf(transitions->log_stay[i]) + expf(transitions->log_leave[i]), 1,
                               1e-5F);
    }
}

static void a_codebook_gives_its_gaussians_log_densities(void **state)
{
    enum { STREAM = 1 };
    g_autoptr(AcousticModel) model = open_installed();
    g_autoptr(GBytes) means_file = model_file_read("means");
    g_autoptr(GBytes) variances_file = model_file_read("variances");
    const float *means = parameters_read_gaussians(means_file);
    const float *variances = parameters_read_gaussians(variances_file);
    const Codebook *codebook = acoustic_model_codebook(model, PH_OW);
    const size_t number = acoustic_model_triphones(model)->codebooks[PH_OW];
    size_t at = (number * STREAM_COUNT + STREAM) * MIXTURE_SIZE * CEPSTRUM_SIZE;
    for (size_t gaussian = 0; gaussian < MIXTURE_SIZE; gaussian++) {
        double expected = 0;
        double sum = codebook->streams[STREAM][GAUSSIAN_INPUTS][gaussian];
        for (size_t i = 0; i < CEPSTRUM_SIZE; i++, at++) {
            const double x = (double)i - 5;
            const double variance = MAX(variances[at], 1e-4);
            expected -= (log(2 * G_PI * variance) + pow(x - means[at], 2) / variance) / 2;
            sum += x * codebook->streams[STREAM][i][gaussian] +
                   x * x * codebook->streams[STREAM][CEPSTRUM_SIZE + i][gaussian];
        }
        assert_true(fabs(sum / expected - 1) < 1e-4);
    }
}

static void assert_refused(void **state, const char *name)
{
    g_autoptr(GError) error = NULL;
    assert_null(acoustic_model_open(*state, &error));
    assert_true(g_error_matches(error, FAULT_DOMAIN, FAULT_MODEL));
    assert_non_null(strstr(error->message, name));
}

static void copy_file(void **state, const char *name)
{
    g_autoptr(GBytes) file = model_file_read(name);
    scratch_write(state, name, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
}

static void a_missing_or_damaged_file_is_named(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        copy_file(state, FILES[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        gsize size = 0;
        g_autofree char *bytes = g_bytes_unref_to_data(model_file_read(FILES[i]), &size);
        const gsize cuts[] = {0, 3, 50, 1200, size / 2, size - 1};
        for (size_t cut = 0; cut < G_N_ELEMENTS(cuts); cut++) {
            scratch_write(state, FILES[i], bytes, (gssize)cuts[cut]);
            assert_refused(state, FILES[i]);
        }
        memset(bytes, 0xFF, size);
        const char *path = scratch_write(state, FILES[i], bytes, (gssize)size);
        assert_refused(state, FILES[i]);
        assert_int_equal(g_remove(path), 0);
        assert_refused(state, FILES[i]);
        copy_file(state, FILES[i]);
    }
    g_autoptr(AcousticModel) whole = acoustic_model_open(*state, NULL);
    assert_non_null(whole);
}

static void one_changed_bit_fails_the_checksum(void **state)
{
    gsize size = 0;
    g_autofree uint8_t *bytes = g_bytes_unref_to_data(model_file_read("means"), &size);
    bytes[size / 2] ^= 1;
    g_autoptr(GBytes) changed = g_bytes_new_static(bytes, size);
    assert_null(parameters_read_gaussians(changed));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probabilities_sum_to_one),
        cmocka_unit_test(a_codebook_gives_its_gaussians_log_densities),
        SCRATCH_TEST(a_missing_or_damaged_file_is_named),
        cmocka_unit_test(one_changed_bit_fails_the_checksum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
