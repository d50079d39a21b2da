#include "input/sheet_edit.h"
#include "support/test.h"

#include <string.h>

static GBytes *encoded(const char *text, const char *encoding)
{
    gsize size = 0;
    char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    return g_bytes_new_take(bytes, size);
}

static GBytes *replace(const char *sheet, const char *encoding, const char *text, GError **error)
{
    g_autoptr(GBytes) file = encoded(sheet, encoding);
    const Line line = {
        .language = "french", .transcript = "Un\ndeux", .sheet_path = "s.csv", .sheet_row = 3};
    return sheet_replace_text(file, &line, text, "windows-1252", error);
}

static void only_the_row_changes(void **state)
{
    static const char *const forms[][2] = {{"UTF-8", ""},
                                           {"UTF-8", "\uFEFF"},
                                           {"UTF-16LE", "\uFEFF"},
                                           {"UTF-16BE", "\uFEFF"},
                                           {"windows-1252", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *head =
            g_strconcat(forms[i][1], "id;en;fr\r\n\"a\" ;Tea;Thé\r\nb;One;", NULL);
        g_autofree char *before = g_strconcat(head, "\"Un\ndeux\"\r\n\r\nc; x;y", NULL);
        g_autofree char *after = g_strconcat(head, "\"\"\"Là\"\"; oui\"\r\n\r\nc; x;y", NULL);
        g_autoptr(GBytes) result = replace(before, forms[i][0], "\"Là\"; oui", NULL);
        g_autoptr(GBytes) expected = encoded(after, forms[i][0]);
        assert_true(result && g_bytes_equal(result, expected));
    }
}

static void assert_refused(const char *sheet, const char *text, const char *cause)
{
    g_autoptr(GError) error = NULL;
    assert_null(replace(sheet, "windows-1252", text, &error));
    assert_non_null(strstr(error->message, cause));
}

static void what_cannot_be_stored_is_refused(void **state)
{
    assert_refused("id,text\na,Thé\nb,\"Un\ndeux\"\n", "Да", "lacks some of these letters");
    assert_refused("id,text\na,Thé\nb,Trois\n", "Oui", "has changed");
    assert_refused("id,text\na,Thé\n", "Oui", "has changed");
    assert_refused("PK\3\4", "Oui", "does not change workbooks");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_row_changes),
        cmocka_unit_test(what_cannot_be_stored_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
