#include "files/archive.h"
#include "files/file.h"
#include "support/archives.h"
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

#define ENTRIES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Offsets in an archive whose one entry is named "a" and holds five bytes. */
enum { DATA_OFFSET = 31, DIRECTORY_OFFSET = 36, STATED_SIZE_OFFSET = DIRECTORY_OFFSET + 24 };

static void assert_holds(const char *archive, const char *name, const char *text)
{
    g_autofree char *path = g_strconcat(archive, "/", name, NULL);
    g_autoptr(GBytes) bytes = file_read(path, 100, NULL);
    assert_non_null(bytes);
    assert_string_equal(g_bytes_get_data(bytes, NULL), text);
    assert_int_equal(file_status(path).size, strlen(text));
}

static void names_ignore_case_and_the_kind_of_slash(void **state)
{
    const char *path = archive_make(
        state, "a.PK4", ENTRIES("Sound\\A.txt", "first", "b", "old", "B", "last", "empty", ""));
    assert_holds(path, "sound/a.TXT", "first");
    assert_holds(path, "b", "last");
    assert_holds(path, "empty", "");
    g_autofree char *missing = g_strconcat(path, "/sound/b.txt", NULL);
    assert_false(file_exists(missing));
}

static void names_that_climb_out_are_ignored(void **state)
{
    const char *path = archive_make(state, "a.pk4",
                                    ENTRIES("../a", "", "b/../../c", "", "/d", "", "C:/e", "",
                                            "f\\..\\g", "", "h/..", "", "..i/j..k", ""));
    g_autoptr(Archive) archive = archive_open(path, NULL);
    assert_int_equal(archive_entries(archive)->len, 1);
    assert_non_null(archive_find(archive, "..i/j..k"));
}

static void a_changed_archive_is_read_again(void **state)
{
    assert_holds(archive_make(state, "a.pk4", ENTRIES("a", "old")), "a", "old");
    assert_holds(archive_make(state, "a.pk4", ENTRIES("b", "", "a", "new")), "a", "new");
}

static void assert_refused(void **state, size_t offset, uint8_t byte, size_t cut, const char *words)
{
    const char *path = archive_make(state, "a.pk4", ENTRIES("a", "hello"));
    g_autoptr(GByteArray) changed = g_bytes_unref_to_array(file_read(path, 1000, NULL));
    changed->data[offset] = byte;
    g_autoptr(GBytes) bytes = g_bytes_new(changed->data, changed->len - cut);
    g_autoptr(GError) error = NULL;
    g_autoptr(Archive) archive = archive_from_bytes(bytes, &error);
    assert_true(!archive || !archive_read(archive, "a", SIZE_MAX, &error));
    assert_has(error->message, words);
}

static void damage_is_told_by_its_cause(void **state)
{
    assert_refused(state, 0, 'P', 10, "cut short");
    assert_refused(state, DATA_OFFSET, 'j', 0, "CRC");
    assert_refused(state, STATED_SIZE_OFFSET, 4, 0, "cannot unpack");
    assert_refused(state, STATED_SIZE_OFFSET, 6, 0, "cannot unpack");
    assert_refused(state, STATED_SIZE_OFFSET + 3, 0x20, 0, "larger than the limit of 256");
    assert_refused(state, DIRECTORY_OFFSET + 8, 1, 0, "password");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(names_ignore_case_and_the_kind_of_slash),
        SCRATCH_TEST(names_that_climb_out_are_ignored),
        SCRATCH_TEST(a_changed_archive_is_read_again),
        SCRATCH_TEST(damage_is_told_by_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
