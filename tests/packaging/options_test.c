/* Keeps the man page and bash completion in step with the program. */
#include "export/format.h"
#include "support/test.h"
#include "support/tool.h"

#include <string.h>

/* The two halves of a pipeline that lists options, one on each row. */
#define HELP_OPTIONS(commands)                                        \
    "for command in " commands "; do \"$0\" $command --help; done | " \
    "awk '/^Options/, /^$/' | grep -oE '^ +(-., )?--[a-z-]+' | "
#define SORTED_WORDS "grep -oE -- '-[-a-zA-Z]+' | sort -u"

static char *run_script(const char *script, const char *argument)
{
    return TOOL_OUTPUT("bash", "-o", "pipefail", "-c", script, PROGRAM, argument);
}

/* What Tab offers at the end of `typed`, whose words are split as bash would split them. */
static char *complete(const char *typed)
{
    return run_script("source packaging/lipsmith.bash; IFS=' ' read -ra COMP_WORDS <<<\"$0 $1\"\n"
                      "[[ $1 != *' ' && $1 ]] || COMP_WORDS+=('')\n"
                      "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                      "_lipsmith \"$0\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                      "printf '%s\\n' \"${COMPREPLY[@]}\" | sort -u",
                      typed);
}

static void expect_completion(const char *typed, const char *expected)
{
    g_autofree char *offered = complete(typed);
    assert_string_equal(offered, expected);
}

static void the_man_page_has_the_options_of_help_and_no_others(void **state)
{
    g_autofree char *in_help =
        run_script(HELP_OPTIONS("generate preview edit lint pack split") SORTED_WORDS, "");
    g_autofree char *in_page = run_script("sed -n '/^\\.TP/ { n; s/\\\\f.//g; s/\\\\//g; /^-/p }' "
                                          "packaging/lipsmith.1 | " SORTED_WORDS,
                                          "");
    assert_non_null(strstr(in_help, "--output\n"));
    assert_string_equal(in_page, in_help);
}

static void both_know_every_format(void **state)
{
    g_autofree char *page = run_script("tr -d '\\\\' <packaging/lipsmith.1", "");
    g_autofree char *offered = complete("generate -f ");
    g_auto(GStrv) names = g_strsplit(offered, "\n", -1);
    for (const ExportFormat *const *format = export_formats(); *format; format++) {
        g_autofree char *entry = g_strdup_printf("\n.B %s\n", (*format)->name);
        assert_non_null(strstr(page, entry));
        assert_true(g_strv_contains((const char *const *)names, (*format)->name));
    }
}

static void completion_offers_each_commands_options(void **state)
{
    static const char *const COMMANDS[] = {"generate", "preview", "edit", "lint", "pack"};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autofree char *in_help =
            run_script(HELP_OPTIONS("$1") SORTED_WORDS " | grep ^--", COMMANDS[i]);
        g_autofree char *typed = g_strconcat(COMMANDS[i], " --", NULL);
        expect_completion(typed, in_help);
    }
}

static void completion_offers_commands_and_values(void **state)
{
    expect_completion("", "edit\ngenerate\nlint\npack\npreview\nrhubarb\nsplit\n");
    expect_completion("generate --format = mo", "moho\n");
    expect_completion("preview -l fr", "french\n");
    expect_completion("generate -t ", "\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_man_page_has_the_options_of_help_and_no_others),
        cmocka_unit_test(both_know_every_format),
        cmocka_unit_test(completion_offers_each_commands_options),
        cmocka_unit_test(completion_offers_commands_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
