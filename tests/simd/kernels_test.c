/* Every set of kernels that this processor runs, against plain C in double precision. */
#include "simd/kernels.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

/* An odd stride leaves most rows unaligned, and the columns end within a block. */
enum { STRIDE = 53, COLUMNS = 37, ROUNDED_COLUMNS = 48, MAX_ROWS = 11, OUTPUTS = 2 * LANE_COUNT };

static const float UNTOUCHED = 1234;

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

static void check_product(const Kernels *kernels, const Product *product)
{
    for (size_t row = 0; row < OUTPUTS; row++)
        product->output[row * STRIDE + ROUNDED_COLUMNS] = UNTOUCHED;
    kernels->multiply(product);
    for (size_t row = 0; row < OUTPUTS; row++) {
        for (size_t column = 0; column < COLUMNS; column++) {
            double sum = product->weights[product->input_count * OUTPUTS + row];
            for (size_t k = 0; k < product->input_count; k++)
                sum += (double)product->weights[k * OUTPUTS + row] * product->inputs[k][column];
            if (product->activation == PRODUCT_RECTIFIED)
                sum = MAX(sum, 0);
            if (product->carried)
                sum += product->carried[row * STRIDE + column];
            assert_near(product->output[row * STRIDE + column], sum, 1e-5);
        }
        assert_near(product->output[row * STRIDE + ROUNDED_COLUMNS], UNTOUCHED, 0);
    }
}

static void products_match(void **state)
{
    g_autofree float *weights = random_floats((MAX_ROWS + 1) * OUTPUTS, 1, 1);
    g_autofree float *rows = random_floats(MAX_ROWS * STRIDE, 2, 1);
    g_autofree float *carried = random_floats(OUTPUTS * STRIDE, 3, 1);
    float output[OUTPUTS * STRIDE];
    const float *inputs[MAX_ROWS];
    for (size_t row = 0; row < MAX_ROWS; row++)
        inputs[row] = rows + (MAX_ROWS - 1 - row) * STRIDE;
    for (size_t count = 1; count <= MAX_ROWS; count++) {
        const Product product = {
            .weights = weights,
            .inputs = inputs,
            .input_count = count,
            .output = output,
            .output_count = OUTPUTS,
            .stride = STRIDE,
            .column_count = COLUMNS,
            .activation = count % 2 ? PRODUCT_RECTIFIED : PRODUCT_PLAIN,
            .carried = count % 3 ? carried : NULL,
        };
        check_product(*state, &product);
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

static void exponentials_match(void **state)
{
    const Kernels *kernels = *state;
    g_autofree float *logs = random_floats(MIXTURE_SIZE * LANE_COUNT, 9, 15);
    logs[0] = -1e6F;
    float ratios[MIXTURE_SIZE][LANE_COUNT];
    float peaks[LANE_COUNT];
    memcpy(ratios, logs, sizeof ratios);
    kernels->exponentiate(ratios, peaks);
    assert_true(isnormal(ratios[0][0]) && ratios[0][0] > 0);
    for (size_t column = 0; column < LANE_COUNT; column++) {
        double peak = -INFINITY;
        for (size_t row = 0; row < MIXTURE_SIZE; row++)
            peak = MAX(peak, logs[row * LANE_COUNT + column]);
        assert_near(peaks[column], peak, 0);
        for (size_t row = 0; row < MIXTURE_SIZE; row++) {
            const double ratio = exp(logs[row * LANE_COUNT + column] - peak);
            assert_near(ratios[row][column], ratio, 0.031 * ratio + 1e-17);
        }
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
            cmocka_unit_test_prestate(exponentials_match, &kernels),
            cmocka_unit_test_prestate(the_environment_chooses_the_set, &kernels),
        };
        print_message("The %s kernels:\n", kernels.name);
        failure_count += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failure_count;
}
