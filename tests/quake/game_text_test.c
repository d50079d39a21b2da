#include "quake/game_text.h"
#include "support/test.h"

static void assert_gives(char *(*function)(const char *), const char *text, const char *expected)
{
    g_autofree char *result = function(text);
    assert_string_equal(result, expected);
}

static void text_is_written_in_windows_1252(void **state)
{
    assert_gives(game_text_encode, "It’s a\ncafé", "It\x92s a caf\xE9");
    assert_gives(game_text_encode, "Łódź café", "Lodz caf\xE9");
}

static void either_encoding_is_read(void **state)
{
    assert_gives(game_text_decode, "It\x92s a caf\xE9", "It’s a café");
    assert_gives(game_text_decode, "It’s a café", "It’s a café");
}

static void an_undefined_byte_is_dropped(void **state)
{
    assert_gives(game_text_decode, "caf\xE9\x9D!", "café!");
    assert_gives(game_text_encode, "café \xC2\x9D !", "caf\xE9 !");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_written_in_windows_1252),
        cmocka_unit_test(either_encoding_is_read),
        cmocka_unit_test(an_undefined_byte_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
