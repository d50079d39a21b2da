#include "quake/name.h"
#include "support/test.h"

static void assert_gives(char *(*function)(const char *), const char *name, const char *expected)
{
    g_autofree char *result = function(name);
    assert_string_equal(result, expected);
}

static void names_are_made_safe(void **state)
{
    assert_gives(name_make_safe, "gate\\10-1 take.2", "gate/10-1_take_2");
    assert_gives(name_make_safe, "Café {\"Привет\"}", "Cafe___Privet__");
    assert_gives(name_make_safe, "台詞", "u53f0u8a5e");
    assert_gives(name_make_safe, "", "_");
}

static void a_name_is_quoted_where_the_game_needs_it(void **state)
{
    assert_gives(name_token, "gate/vo_10", "gate/vo_10");
    assert_gives(name_token, "10_1", "\"10_1\"");
    assert_gives(name_token, "a-b", "\"a-b\"");
    assert_gives(name_token, "//a", "\"//a\"");
    assert_gives(name_token, "InlineGuide", "\"InlineGuide\"");
}

static void keys_ignore_case_and_the_last_dot(void **state)
{
    assert_gives(name_key, "Gate\\A.b.wav", "gate/a.b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_made_safe),
        cmocka_unit_test(a_name_is_quoted_where_the_game_needs_it),
        cmocka_unit_test(keys_ignore_case_and_the_last_dot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
