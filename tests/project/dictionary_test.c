#include "project/dictionary.h"
#include "support/test.h"

/* `before` and `after` are UTF-8, and the file is in `encoding`. */
static void expect_entry(const char *encoding, const char *before, const char *after)
{
    gsize size = 0;
    char *bytes = g_convert(before, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) file = g_bytes_new_take(bytes, size);
    g_autoptr(GBytes) revised = dictionary_with_entry(file, "windows-1252", "Zoë", "Z OW IY", NULL);
    g_autofree char *text =
        g_convert(g_bytes_get_data(revised, NULL), (gssize)g_bytes_get_size(revised), "UTF-8",
                  encoding, NULL, NULL, NULL);
    assert_string_equal(text, after);
}

static void an_entry_replaces_its_words_others_and_the_rest_stays(void **state)
{
    expect_entry("UTF-8", "", "Zoë Z OW IY\n");
    expect_entry("UTF-8", "; zoë\nZOË Z OW\nzoë(2) Z UW # odd\nzoo Z UW",
                 "; zoë\nzoo Z UW\nZoë Z OW IY\n");
    expect_entry("UTF-8", "\uFEFFzoë Z OW\r\n", "\uFEFFZoë Z OW IY\r\n");
    expect_entry("UTF-16LE", "\uFEFFzoë Z OW\r\na AH\r\n", "\uFEFFa AH\r\nZoë Z OW IY\r\n");
    expect_entry("windows-1252", "né N EY\n", "né N EY\nZoë Z OW IY\n");
}

static void what_would_not_read_back_is_refused(void **state)
{
    static const char *const ENTRIES[][2] = {
        {"two words", "AH"}, {"a", "QQ"}, {"a", ""}, {"a", "AH\nb B"}, {";a", "AH"}, {"Зоя", "Z"},
    };
    g_autoptr(GBytes) file = g_bytes_new_static("n\xE9 N EY\n", 8);
    for (size_t i = 0; i < G_N_ELEMENTS(ENTRIES); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(
            dictionary_with_entry(file, "windows-1252", ENTRIES[i][0], ENTRIES[i][1], &error));
        assert_non_null(error);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_replaces_its_words_others_and_the_rest_stays),
        cmocka_unit_test(what_would_not_read_back_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
