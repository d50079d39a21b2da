#include "support/game_files.h"
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

static void assert_finds(const char *path, const char *contents, const char *pattern)
{
    g_autofree char *findings = lint_text(path, contents, strlen(contents));
    assert_has(findings, pattern);
    assert_lacks(findings, *pattern ? "\n*\n" : "\n");
}

static void assert_string_gives(const char *visemes, const char *pattern)
{
    g_autofree char *file =
        g_strconcat("lipSync a\n{\nvisemes \"english\" \"", visemes, "\"\n}", NULL);
    assert_finds("a.lipsync", file, pattern);
}

static void markers_that_drop_the_level_are_errors(void **state)
{
    static const char *const MARKERS[] = {"<don't>",  "<well-known>", "<two words>", "<>",
                                          "<hello,>", "<1,000>",      "<10:30>",     "<3...>",
                                          "<1.2.3>",  "<\xA1Ya>",     "<é>",         "<//>",
                                          "<a=b>",    "<a\xD7>",      "{two words}", "{}"};
    for (size_t i = 0; i < G_N_ELEMENTS(MARKERS); i++) {
        g_autofree char *visemes = g_strconcat(MARKERS[i], " x1a ", NULL);
        assert_string_gives(visemes, "3: error: *is not exactly one token");
    }
    assert_string_gives("<a x1a", "3: error: <a is a marker that is never closed");
}

static void tokens_that_the_game_misreads_are_errors(void **state)
{
    assert_string_gives("AA100z ", "3: error: AA100z has a duration of over two digits");
    assert_string_gives("HH5a ", "3: error: HH5a has an unknown phoneme");
    assert_string_gives("B5a ", "3: error: B5a has an unknown phoneme");
    assert_string_gives("AA5 ", "3: error: AA5 is not a phoneme");
    assert_string_gives("AA5Z ", "3: error: AA5Z is not a phoneme");
    assert_string_gives("x1a % ", "3: error: a % ");
}

static void a_nul_is_named_and_not_what_it_leaves_open(void **state)
{
    static const char TEXT[] = "sound a\n{\ndescription \"a\0b\"\n}\n";
    g_autofree char *findings = lint_text("a.sndshd", TEXT, sizeof TEXT - 1);
    assert_has(findings, "3: error: a NUL byte");
    assert_lacks(findings, "\n*\n");
}

static void what_retail_holds_is_no_error(void **state)
{
    assert_string_gives("  {idle}{happy} <U.S.S.> AA0z <1st> <2.5> <\xC9t\xE9_\xA3> {custom} x9a",
                        "");
    assert_string_gives("", "3: warning: a viseme string is empty");
    assert_string_gives("{Puzzled} x1a", "3: warning: a cue is not in lower case");
    assert_finds("a.lipsync", "a { visemes fr \"x1a\" }",
                 "1: warning: the game knows no language as \"fr\"*french");
    assert_finds("a.lipsync", "", "");
    assert_finds("a.lipsync", "// only a comment", "");
    assert_finds("a.lipsync", "lipSync \"1-a\" { hmm \"male\" } /* } */ b/c { }", "");
    assert_finds("a.lipsync", "lipSync a {\nText \"a\" }",
                 "2: warning: a key that is not in lower case");
    assert_finds("a.lipsync", "lipSync a {\nspeaker \"a\" }", "2: warning: an unknown key");
    assert_finds("a.lipsync", "lipSync a.b {}", "1: warning: the game cuts");
    assert_finds("a.lipsync", "a { text \"é\" }", "1: warning: text is in UTF-8");
    assert_finds("a.lipsync", "a { text \"a\\n\" }", "1: warning: strings have no escapes");
    assert_finds("a.lipsync", "a { visemes french \"x1a\"\nvisemes FRENCH \"x2a\" }",
                 "1: warning: the game plays a later");
}

static void broken_declarations_are_errors_on_their_line(void **state)
{
    static const char *const CASES[][2] = {
        {"\xEF\xBB\xBFlipSync a {}", "1: error: a byte-order mark"},
        {"\xFF\xFEl", "1: error: the file is UTF-16"},
        {"lipSync a {\ntext \"one\n}", "2: error: a string has no closing quote"},
        {"lipSync a {\ntext \"say \"hi\"\"\n}", "2: error: a quote inside a string"},
        {"lipSync a {\n\ntext \"{sad\"\n}", "3: error: a brace in a string or comment"},
        {"lipSync a {\n// } {\n}", "2: error: a brace in a string or comment"},
        {"lipSync a\n{\nlipSync b {}", "2: error: this brace is never closed"},
        {"lipSync a {\ntext\n}", "2: error: a key lacks its value"},
        {"lipSync a {}\n}\nlipSync b {}", "2: error: expected a type"},
        {"a {} // b\rc {}\r", "1: error: lines end in CR alone"},
        {"a {\ntext \x93z\x94 }", "2: error: the game stops at a no-break space or a curly quote"},
        {"a {\ntext \xA0z }", "2: error: the game stops at a no-break space"},
        {"lipSync {}", "1: error: expected a type"},
        {"lipSync a {}\n/* b", "2: error: a comment is never closed"},
        {"lipSync 10_a {}", "1: error: the name \"10_a\" is not one token"},
        {"lipSync a-b {}", "1: error: the name \"a-b\" is not one token"},
        {"lipSync guide {}", "1: error: the name guide is reserved"},
        {"a {}\nA { text \"b\" }", "2: error: A is a duplicate name*a.lipsync:1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_finds("a.lipsync", CASES[i][0], CASES[i][1]);
}

static void shaders_and_language_files_have_their_rules(void **state)
{
    assert_finds("a.sndshd", "sound a {\nsound/vo/a", "1: error: this brace is never closed");
    assert_finds("a.sndshd", "sound a {\nsound/vo/a-b }", "2: warning: the sample's path");
    assert_finds("english_a.lang", "\"#str_1\" \"a\"", "1: error: a language file begins with {");
    assert_finds("english_a.lang", "{\n\"#str_1\"\n\"#str_2\" \"b\" }",
                 "2: error: a reference has no text");
    assert_finds("english_a.lang", "{\n\"name\" \"b\" }", "2: warning: the game skips");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markers_that_drop_the_level_are_errors),
        cmocka_unit_test(tokens_that_the_game_misreads_are_errors),
        cmocka_unit_test(a_nul_is_named_and_not_what_it_leaves_open),
        cmocka_unit_test(what_retail_holds_is_no_error),
        cmocka_unit_test(broken_declarations_are_errors_on_their_line),
        cmocka_unit_test(shaders_and_language_files_have_their_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
