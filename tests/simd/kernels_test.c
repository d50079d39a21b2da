/* Every set of kernels that this processor runs, against plain C in double precision. */
#include "simd/kernels.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

/* An odd stride leaves most rows unaligned, and the columns end within a block. */
enum { STRIDE = 53, COLUMNS = 37, ROUNDED_COLUMNS = 48, MAX_ROWS = 11, OUTPUTS = 2 * LANE_COUNT };

static const float UNTOUCHED = 3;

static float *random_floats(size_t count, guint32 seed, double spread)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    float *values = g_new(float, count);
    for (size_t i = 0; i < count; i++)
        values[i] = (float)g_rand_double_range(random, -spread, spread);
    return values;
}

static void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%.9g is not within %g of %.9g", value, tolerance, expected);
}

static int8_t byte_of(Quad quad, size_t index)
{
    return (int8_t)(uint8_t)(quad >> (8 * index));
}

/* With `extreme`, every byte is `most`: the case that could overflow. */
static Quad *random_quads(size_t count, guint32 seed, int least, int most, bool extreme)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    int8_t *bytes = g_new(int8_t, count * sizeof(Quad));
    for (size_t i = 0; i < count * sizeof(Quad); i++)
        bytes[i] = (int8_t)(extreme ? most : g_rand_int_range(random, least, most + 1));
    return (void *)bytes;
}

static double expected_product(const Product *product, size_t row, size_t column)
{
    double sum = 0;
    for (size_t k = 0; k < product->input_count; k++) {
        const Quad weights =
            product->weights[(row / LANE_COUNT * product->input_count + k) * LANE_COUNT +
                             row % LANE_COUNT];
        for (size_t i = 0; i < QUAD_ROWS; i++)
            sum += byte_of(weights, i) *
                   byte_of(product->inputs[k][product->first_column + column], i);
    }
    return sum * product->scales[row] + product->biases[row];
}

static void products_match(void **state)
{
    const Kernels *kernels = *state;
    g_autofree float *scales = random_floats(OUTPUTS, 1, 1e-4);
    g_autofree float *biases = random_floats(OUTPUTS, 2, 1);
    for (size_t count = 2; count <= MAX_ROWS; count += 2) {
        const bool extreme = count == 6;
        g_autofree Quad *weights =
            random_quads(count * OUTPUTS, 3, -WEIGHT_MOST, WEIGHT_MOST, extreme);
        g_autofree Quad *rows = random_quads(count * STRIDE, 4, 0, QUAD_MOST, extreme);
        const Quad *inputs[MAX_ROWS];
        for (size_t row = 0; row < count; row++)
            inputs[row] = rows + (count - 1 - row) * STRIDE;
        float output[OUTPUTS * STRIDE];
        for (size_t i = 0; i < G_N_ELEMENTS(output); i++)
            output[i] = UNTOUCHED;
        const Product product = {weights, scales,  biases, inputs,  count,         count % 3,
                                 output,  OUTPUTS, STRIDE, COLUMNS, count % 4 == 0};
        kernels->multiply(&product);
        for (size_t row = 0; row < OUTPUTS; row++) {
            for (size_t column = 0; column < COLUMNS; column++)
                assert_near(output[row * STRIDE + column] - (product.adds ? UNTOUCHED : 0),
                            expected_product(&product, row, column), 1e-5);
            assert_near(output[row * STRIDE + ROUNDED_COLUMNS], UNTOUCHED, 0);
        }
    }
}

static void quantised_values_are_rounded_and_held_in_range(void **state)
{
    const Kernels *kernels = *state;
    const float scale = -20;
    g_autofree float *rows = random_floats(QUAD_ROWS * STRIDE, 9, 8);
    g_autofree float *origins = random_floats(STRIDE, 10, 2);
    for (int has_origins = 0; has_origins < 2; has_origins++) {
        Quad quads[ROUNDED_COLUMNS];
        kernels->quantise(quads, rows, STRIDE, has_origins ? origins : NULL, scale, COLUMNS);
        for (size_t row = 0; row < QUAD_ROWS; row++) {
            for (size_t column = 0; column < COLUMNS; column++) {
                const float origin = has_origins ? origins[column] : 0;
                const float value = (rows[row * STRIDE + column] - origin) * scale;
                assert_near(byte_of(quads[column], row), CLAMP(value, 0, QUAD_MOST), 0.501);
            }
        }
    }
}

static void spectra_match_their_definition(void **state)
{
    enum { SAMPLES = 400 };
    const Kernels *kernels = *state;
    g_autofree float *values = random_floats(SAMPLES * LANE_COUNT, 11, 1);
    g_autofree float *window = random_floats(SAMPLES, 12, 1);
    Twiddles twiddles;
    const float *samples[SAMPLES];
    for (size_t n = 0; n < FFT_SIZE; n++) {
        twiddles.cosines[n] = (float)cos(-2 * G_PI * (double)n / FFT_SIZE);
        twiddles.sines[n] = (float)sin(-2 * G_PI * (double)n / FFT_SIZE);
        samples[n % SAMPLES] = values + n % SAMPLES * LANE_COUNT;
    }
    float bins[FFT_PAIRS][LANE_COUNT];
    kernels->power_spectra(bins, FFT_PAIRS, samples, window, SAMPLES, &twiddles);
    for (size_t bin = 0; bin < FFT_PAIRS; bin++) {
        for (size_t lane = 0; lane < LANE_COUNT; lane++) {
            double real = 0;
            double imaginary = 0;
            for (size_t n = 0; n < SAMPLES; n++) {
                real += (double)samples[n][lane] * window[n] * twiddles.cosines[n * bin % FFT_SIZE];
                imaginary +=
                    (double)samples[n][lane] * window[n] * twiddles.sines[n * bin % FFT_SIZE];
            }
            assert_near(bins[bin][lane], real * real + imaginary * imaginary, 1e-3);
        }
    }
}

static void sums_and_maxima_of_rows_match(void **state)
{
    const Kernels *kernels = *state;
    g_autofree float *weights = random_floats(MAX_ROWS, 4, 1);
    g_autofree float *rows = random_floats(MAX_ROWS * STRIDE, 5, 1);
    for (size_t count = 1; count <= MAX_ROWS; count++) {
        float sums[ROUNDED_COLUMNS];
        float maxima[ROUNDED_COLUMNS];
        kernels->weigh_rows(sums, rows, STRIDE, weights, count, COLUMNS);
        kernels->max_rows(maxima, rows, STRIDE, count, COLUMNS);
        for (size_t column = 0; column < COLUMNS; column++) {
            double sum = 0;
            double maximum = -INFINITY;
            for (size_t row = 0; row < count; row++) {
                sum += (double)weights[row] * rows[row * STRIDE + column];
                maximum = MAX(maximum, rows[row * STRIDE + column]);
            }
            assert_near(sums[column], sum, 1e-5);
            assert_near(maxima[column], maximum, 0);
        }
    }
}

static void logarithms_match(void **state)
{
    enum { COUNT = 100 * LANE_COUNT };
    const Kernels *kernels = *state;
    const float offset = 1e-12F;
    g_autofree float *logs = random_floats(COUNT, 6, 35);
    float values[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        values[i] = expf(logs[i]);
    kernels->log(values, offset, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        assert_near(values[i], log((double)expf(logs[i]) + offset), 1e-5);
}

static void dot_products_of_any_length_match(void **state)
{
    const Kernels *kernels = *state;
    for (size_t count = 0; count <= COLUMNS; count++) {
        g_autofree float *left = random_floats(count, 7, 1);
        g_autofree float *right = random_floats(count, 8, 1);
        double sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += (double)left[i] * right[i];
        assert_near(kernels->dot(left, right, count), sum, 1e-5);
    }
}

static void the_environment_chooses_the_set(void **state)
{
    const Kernels *kernels = *state;
    g_setenv("LIPSMITH_SIMD", kernels->name, TRUE);
    assert_string_equal(kernels_choose(NULL)->name, kernels->name);
    g_setenv("LIPSMITH_SIMD", "abacus", TRUE);
    g_autoptr(GError) error = NULL;
    assert_null(kernels_choose(&error));
    assert_non_null(strstr(error->message, kernels->name));
}

int main(void)
{
    int failure_count = 0;
    for (size_t i = 0; kernels_supported(i); i++) {
        Kernels kernels = *kernels_supported(i);
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(products_match, &kernels),
            cmocka_unit_test_prestate(sums_and_maxima_of_rows_match, &kernels),
            cmocka_unit_test_prestate(logarithms_match, &kernels),
            cmocka_unit_test_prestate(dot_products_of_any_length_match, &kernels),
            cmocka_unit_test_prestate(quantised_values_are_rounded_and_held_in_range, &kernels),
            cmocka_unit_test_prestate(spectra_match_their_definition, &kernels),
            cmocka_unit_test_prestate(the_environment_chooses_the_set, &kernels),
        };
        print_message("The %s kernels:\n", kernels.name);
        failure_count += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failure_count;
}
