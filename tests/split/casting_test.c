#include "split/casting.h"
#include "support/test.h"

#include <string.h>

/* A letter is a wording. `expected` has the takes of each row, by their places in `heard`. */
static void assert_shares(const char *script, const char *heard, const char *expected)
{
    int wordings[16];
    for (size_t i = 0; script[i]; i++)
        wordings[i] = script[i] - 'a';
    g_autoptr(GArray) takes = g_array_new(false, false, sizeof(FoundTake));
    for (uint32_t i = 0; heard[i]; i++) {
        const FoundTake take = {
            .wording = (guint)(heard[i] - 'a'), .cut = {200 * i, 200 * i + 100}, .is_sure = true};
        g_array_append_val(takes, take);
    }
    g_autoptr(GPtrArray) shares = casting_share(wordings, strlen(script), takes);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint row = 0; row < shares->len; row++) {
        const GPtrArray *own = shares->pdata[row];
        for (guint i = 0; i < own->len; i++)
            g_string_append_printf(text, "%u", ((FoundTake *)own->pdata[i])->cut.start_cs / 200);
        g_string_append_c(text, '|');
    }
    assert_string_equal(text->str, expected);
}

static void equal_lines_get_their_readings_in_order(void **state)
{
    assert_shares("abc", "cbcb", "|13|02|");
    assert_shares("aaa", "aaa", "0|1|2|");
    assert_shares("abac", "caab", "1|3|2|0|");
}

static void a_retake_stays_with_its_line(void **state)
{
    assert_shares("abac", "aabac", "01|2|3|4|");
    assert_shares("abac", "abaac", "0|1|23|4|");
}

static void the_neighbours_tell_which_equal_line_was_left_out(void **state)
{
    assert_shares("abcad", "bcad", "|0|1|2|3|");
    assert_shares("abcad", "abcd", "0|1|2||3|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_lines_get_their_readings_in_order),
        cmocka_unit_test(a_retake_stays_with_its_line),
        cmocka_unit_test(the_neighbours_tell_which_equal_line_was_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
