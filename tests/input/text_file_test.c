#include "base/error.h"
#include "input/text_file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define CLEAN "Déjà vu,\nsir."
#define BYTES(literal) literal, sizeof(literal) - 1

static char *read_bytes(void **state, const char *bytes, size_t size, const char *encoding,
                        GError **error)
{
    const char *path = scratch_write(state, "line.txt", bytes, (gssize)size);
    return text_file_read(path, encoding, 100, error);
}

static void assert_clean(void **state, const char *bytes, size_t size, const char *encoding)
{
    g_autofree char *text = read_bytes(state, bytes, size, encoding, NULL);
    assert_non_null(text);
    assert_string_equal(text, CLEAN);
}

static void assert_refused(void **state, const char *bytes, size_t size, const char *encoding,
                           const char *words)
{
    g_autoptr(GError) error = NULL;
    assert_null(read_bytes(state, bytes, size, encoding, &error));
    assert_non_null(strstr(error->message, "line.txt: "));
    assert_non_null(strstr(error->message, words));
}

static void unicode_needs_no_option_and_ignores_one(void **state)
{
    const char *const options[] = {NULL, "windows-1251"};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        assert_clean(state, BYTES(CLEAN), options[i]);
        assert_clean(state, BYTES("\xEF\xBB\xBF" CLEAN), options[i]);
        assert_clean(state, BYTES("Déjà vu,\r\nsir."), options[i]);
        assert_clean(state, BYTES("Déjà vu,\rsir."), options[i]);
        assert_clean(state, BYTES("De\u0301ja\u0300 vu,\nsir."), options[i]);
        const char *const orders[] = {"UTF-16LE", "UTF-16BE"};
        for (size_t j = 0; j < G_N_ELEMENTS(orders); j++) {
            gsize size = 0;
            g_autofree char *wide =
                g_convert("\uFEFF" CLEAN, -1, orders[j], "UTF-8", NULL, &size, NULL);
            assert_clean(state, wide, size, options[i]);
        }
    }
}

static void a_long_text_with_no_ascii_is_composed_throughout(void **state)
{
    g_autoptr(GString) apart = g_string_new(NULL);
    g_autoptr(GString) joined = g_string_new(NULL);
    for (size_t i = 0; i < 1000; i++) {
        g_string_append(apart, "и\u0306\u1112\u1161\u11AB");
        g_string_append(joined, "й한");
    }
    g_autofree char *text = text_from_bytes(apart->str, apart->len, NULL, NULL);
    assert_string_equal(text, joined->str);
}

static void another_encoding_must_be_named(void **state)
{
    assert_refused(state, BYTES("D\xE9j\xE0 vu,\r\nsir."), NULL, "--encoding");
    assert_clean(state, BYTES("D\xE9j\xE0 vu,\r\nsir."), "windows-1252");
    assert_refused(state, BYTES("s\0i\0r\0"), NULL, "--encoding");
    assert_refused(state, BYTES("s\0i\0r\0"), "windows-1252", "--encoding");
    assert_refused(state, BYTES("\xEF\xBB\xBF\xE9"), "windows-1252", "not UTF-8");
    assert_refused(state, BYTES("\xE9"), "klingon", "unknown encoding");
}

static void office_documents_are_told_how_to_save(void **state)
{
    assert_refused(state, BYTES("PK\3\4\24\0"), NULL, "Save As");
    assert_refused(state, BYTES("\xD0\xCF\x11\xE0\xA1"), "windows-1252", "Save As");
    assert_refused(state, BYTES("{\\rtf1\\ansi sir}"), NULL, "Save As");
}

static void the_size_limit_is_exact_and_holds_for_endless_files(void **state)
{
    g_autofree char *letters = g_strnfill(101, 'a');
    g_autofree char *text = read_bytes(state, letters, 100, NULL, NULL);
    assert_int_equal(strlen(text), 100);
    assert_refused(state, letters, 101, NULL, "limit of 100 bytes");
    g_autoptr(GError) error = NULL;
    assert_null(text_file_read("/dev/zero", NULL, 100000, &error));
    assert_true(g_error_matches(error, FAULT_DOMAIN, FAULT_LIMIT));
}

static void an_empty_file_is_empty_text(void **state)
{
    g_autofree char *text = read_bytes(state, "", 0, NULL, NULL);
    assert_string_equal(text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(unicode_needs_no_option_and_ignores_one),
        cmocka_unit_test(a_long_text_with_no_ascii_is_composed_throughout),
        SCRATCH_TEST(another_encoding_must_be_named),
        SCRATCH_TEST(office_documents_are_told_how_to_save),
        SCRATCH_TEST(the_size_limit_is_exact_and_holds_for_endless_files),
        SCRATCH_TEST(an_empty_file_is_empty_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
