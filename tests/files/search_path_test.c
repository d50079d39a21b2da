#include "files/search_path.h"
#include "files/tree.h"
#include "support/archives.h"
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

#define ENTRIES(...) ((const char *const[]){__VA_ARGS__, NULL})

static SearchPath *open_over_base(void **state, const char *mod)
{
    g_autoptr(GPtrArray) bases = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(bases, g_strdup(scratch_path(state, "base")));
    return search_path_open(scratch_path(state, mod), bases, NULL, NULL);
}

/* A line for each name, with its paths from the highest down; + is the mod's and ? is unlisted. */
static void assert_lists(void **state, const char *mod, const char *expected)
{
    g_autoptr(SearchPath) search_path = open_over_base(state, mod);
    g_autoptr(GPtrArray) files = search_path_list(search_path, "lipsync", NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++)
        for (const FoundFile *file = files->pdata[i]; file; file = file->replaced)
            g_string_append_printf(text, "%s%s%s%c", file->is_own ? "+" : "",
                                   file->is_unlisted ? "?" : "", file->path + strlen(*state) + 1,
                                   file->replaced ? ' ' : '\n');
    assert_string_equal(text->str, expected);
}

static void loose_files_beat_archives_and_the_last_archive_beats_the_first(void **state)
{
    archive_make(state, "base/pak001.pk4", ENTRIES("lipsync/a", ""));
    archive_make(state, "base/Zpak.pk4", ENTRIES("LIPSYNC/A", ""));
    archive_make(state, "mod/a.pk4", ENTRIES("lipsync/a", ""));
    archive_make(state, "mod/deep/z.pk4", ENTRIES("lipsync/a", ""));
    shell_run(state, 0, "mkdir base/lipsync mod/LipSync; touch base/lipsync/a mod/LipSync/a");
    assert_lists(state, "mod",
                 "+mod/LipSync/a +mod/a.pk4/lipsync/a base/lipsync/a base/Zpak.pk4/LIPSYNC/A "
                 "base/pak001.pk4/lipsync/a\n");
}

static void all_places_form_one_list_with_files_before_subfolders(void **state)
{
    archive_make(state, "base/a.pk4",
                 ENTRIES("lipsync/C", "", "lipsync/a/", "", "lipsync/a/z", ""));
    shell_run(state, 0, "mkdir -p mod/lipsync/{a/b,a-b}; touch mod/lipsync/{b,d,a/b/a,a-b/a}");
    assert_lists(state, "mod",
                 "+mod/lipsync/b\nbase/a.pk4/lipsync/C\n+mod/lipsync/d\nbase/a.pk4/lipsync/a/z\n"
                 "+mod/lipsync/a/b/a\n+mod/lipsync/a-b/a\n");
}

static void a_subfolder_needs_an_entry_in_some_archive(void **state)
{
    archive_make(state, "base/a.pk4", ENTRIES("lipsync/ai/", ""));
    archive_make(state, "m.pk4", ENTRIES("lipsync/a", "", "lipsync/ai/a", "", "lipsync/b/a", ""));
    assert_lists(state, "m.pk4", "+m.pk4/lipsync/a\n+m.pk4/lipsync/ai/a\n+?m.pk4/lipsync/b/a\n");
}

static void a_mod_inside_the_base_game_is_not_its_own_base(void **state)
{
    archive_make(state, "base/a.pk4", ENTRIES("lipsync/a", ""));
    archive_make(state, "base/m.pk4", ENTRIES("lipsync/m", ""));
    shell_run(state, 0, "mkdir base/lipsync; touch base/lipsync/z");
    assert_lists(state, "base/m.pk4",
                 "base/a.pk4/lipsync/a\n+base/m.pk4/lipsync/m\nbase/lipsync/z\n");
    assert_lists(state, "base", "base/a.pk4/lipsync/a\nbase/m.pk4/lipsync/m\n+base/lipsync/z\n");
}

static void a_file_is_written_by_the_spelling_that_the_disk_has(void **state)
{
    shell_run(state, 0, "mkdir -p mod/LipSync");
    g_autoptr(SearchPath) search_path = open_over_base(state, "mod");
    g_autofree char *first = search_path_writable(search_path, "lipsync/Ai/a");
    g_autofree char *second = search_path_writable(search_path, "LIPSYNC/ai/b");
    assert_has(first, "/mod/LipSync/Ai/a");
    assert_has(second, "/mod/LipSync/Ai/b");
}

static void a_walk_follows_links_but_not_round_a_loop(void **state)
{
    shell_run(state, 0, "mkdir -p t/b; touch t/b/{f,.hidden}; ln -s b t/a; ln -s .. t/b/up");
    g_autoptr(GPtrArray) paths = tree_list(scratch_path(state, "t"), "", true);
    assert_int_equal(paths->len, 2);
    assert_has(paths->pdata[0], "/t/a/f");
    assert_has(paths->pdata[1], "/t/b/f");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(loose_files_beat_archives_and_the_last_archive_beats_the_first),
        SCRATCH_TEST(all_places_form_one_list_with_files_before_subfolders),
        SCRATCH_TEST(a_subfolder_needs_an_entry_in_some_archive),
        SCRATCH_TEST(a_mod_inside_the_base_game_is_not_its_own_base),
        SCRATCH_TEST(a_file_is_written_by_the_spelling_that_the_disk_has),
        SCRATCH_TEST(a_walk_follows_links_but_not_round_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
