#include "base/error.h"
#include "files/file.h"
#include "network/network.h"
#include "support/test.h"

#include <string.h>

enum { HEADER_BYTES = 32, SIZE_AT = 28 };

static GBytes *shipped(void)
{
    GBytes *bytes = file_read("models/network.bin", G_MAXINT, NULL);
    assert_non_null(bytes);
    return bytes;
}

static void assert_refused(const char *weights, size_t size_bytes, const char *cause)
{
    g_autoptr(GError) error = NULL;
    assert_null(network_open(weights, size_bytes, &error));
    assert_int_equal(error->code, FAULT_MODEL);
    assert_non_null(strstr(error->message, cause));
}

static void weights_that_are_short_or_long_are_refused(void **state)
{
    g_autoptr(GBytes) bytes = shipped();
    const size_t size_bytes = g_bytes_get_size(bytes);
    g_autofree char *weights = g_malloc0(size_bytes + 4);
    memcpy(weights, g_bytes_get_data(bytes, NULL), size_bytes);
    g_autoptr(Network) whole = network_open(weights, size_bytes, NULL);
    assert_non_null(whole);
    assert_refused(weights, 0, "stem.shape");
    assert_refused(weights, size_bytes - 9000, "edge.right");
    assert_refused(weights, size_bytes + 4, "edge.right");
}

static void any_wrong_name_size_or_shape_is_refused(void **state)
{
    g_autoptr(GBytes) bytes = shipped();
    const size_t size_bytes = g_bytes_get_size(bytes);
    g_autofree char *weights = g_memdup2(g_bytes_get_data(bytes, NULL), size_bytes);
    for (size_t at = 0; at < size_bytes;) {
        uint32_t array_bytes;
        memcpy(&array_bytes, weights + at + SIZE_AT, sizeof array_bytes);
        const bool is_shape = strcmp(weights + at + 20, "shape") == 0;
        const size_t places[] = {0, 20, SIZE_AT, HEADER_BYTES, HEADER_BYTES + 4, HEADER_BYTES + 8};
        for (size_t i = 0; i < (is_shape ? 6U : 3U); i++) {
            weights[at + places[i]] ^= 16;
            assert_refused(weights, size_bytes, "damaged");
            weights[at + places[i]] ^= 16;
        }
        at += HEADER_BYTES + array_bytes;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weights_that_are_short_or_long_are_refused),
        cmocka_unit_test(any_wrong_name_size_or_shape_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
