#include "base/error.h"
#include "support/scratch.h"
#include "support/test.h"
#include "text/dictionary.h"

static size_t count_ways(Dictionary *dictionary, const char *word)
{
    Readings readings = {0};
    assert_true(dictionary_find(dictionary, word, &readings, NULL));
    return readings.count;
}

/* Enough lines that opening samples only a few: "aaa" to "ypp", and "zulu". */
static GString *sorted_lines(void)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < 25 * 256; i++)
        g_string_append_printf(text, "%c%c%c AH\n", 'a' + i / 256, 'a' + i / 16 % 16, 'a' + i % 16);
    return g_string_append(text, "zulu Z UW L UW\n");
}

static Dictionary *open_text(void **state, const GString *text, GError **error)
{
    return dictionary_open(scratch_write(state, "words.dict", text->str, (gssize)text->len), error);
}

static void variants_are_found_in_either_order(void **state)
{
    const char text[] =
        "a AH\na's EY Z\na(2) EY\none W AH N\r\none(2) HH W AH N # rare\none's W AH N Z\n"
        "one-way W AH N W EY\nzulu Z UW L UW\n";
    g_autoptr(Dictionary) dictionary =
        dictionary_open(scratch_write(state, "words.dict", text, -1), NULL);
    assert_int_equal(count_ways(dictionary, "a"), 2);
    assert_int_equal(count_ways(dictionary, "one"), 2);
    assert_int_equal(count_ways(dictionary, "one's"), 1);
    assert_int_equal(count_ways(dictionary, "one-way"), 1);
    assert_int_equal(count_ways(dictionary, "on"), 0);
}

static void a_misplaced_word_is_found(void **state)
{
    g_autoptr(GString) text = sorted_lines();
    g_string_replace(text, "ccc AH\n", "ccc AH\nstrogg S T R AA G\n", 1);
    g_autoptr(Dictionary) dictionary = open_text(state, text, NULL);
    assert_int_equal(count_ways(dictionary, "strogg"), 1);
    assert_int_equal(count_ways(dictionary, "ccd"), 1);
}

static void an_appended_variant_is_found(void **state)
{
    g_autoptr(GString) text = g_string_append(sorted_lines(), "ccc(2) IY\n");
    g_autoptr(Dictionary) dictionary = open_text(state, text, NULL);
    assert_int_equal(count_ways(dictionary, "ccc"), 2);
}

static void a_file_cut_short_is_refused(void **state)
{
    const size_t sizes[] = {0, 700, 703};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GString) text = g_string_truncate(sorted_lines(), sizes[i]);
        g_autoptr(GError) error = NULL;
        assert_null(open_text(state, text, &error));
        assert_true(g_error_matches(error, FAULT_DOMAIN, FAULT_MODEL));
    }
}

static void damage_is_an_error_and_not_an_absent_word(void **state)
{
    g_autoptr(GString) text = sorted_lines();
    g_string_replace(text, "ccc AH", "ccc QQ", 1);
    g_string_overwrite_len(text, 7, "\0\0\0\0\0\0", 6);
    g_autoptr(Dictionary) dictionary = open_text(state, text, NULL);
    Readings readings = {0};
    assert_false(dictionary_find(dictionary, "ccc", &readings, NULL));
    assert_false(dictionary_find(dictionary, "aab", &readings, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(variants_are_found_in_either_order),
        SCRATCH_TEST(a_misplaced_word_is_found),
        SCRATCH_TEST(an_appended_variant_is_found),
        SCRATCH_TEST(a_file_cut_short_is_refused),
        SCRATCH_TEST(damage_is_an_error_and_not_an_absent_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
