#include "support/scratch.h"

#include "support/test.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

static void remove_tree(const char *root)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(root));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GDir) folder =
            g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
        for (const char *name = NULL; folder && (name = g_dir_read_name(folder));)
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
    }
    for (guint i = paths->len; i > 0; i--)
        assert_int_equal(g_remove(paths->pdata[i - 1]), 0);
}

int scratch_set_up(void **state)
{
    *state = g_dir_make_tmp("lipsmith-XXXXXX", NULL);
    return *state ? 0 : -1;
}

int scratch_tear_down(void **state)
{
    remove_tree(*state);
    g_free(*state);
    return 0;
}

const char *scratch_path(void **state, const char *name)
{
    g_autofree char *path = g_build_filename(*state, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
    return g_intern_string(path);
}

const char *scratch_write(void **state, const char *name, const void *bytes, gssize size)
{
    const char *path = scratch_path(state, name);
    const size_t count = size < 0 ? strlen(bytes) : (size_t)size;
    FILE *file = g_fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, count, file), count);
    assert_int_equal(fclose(file), 0);
    return path;
}
