#include "support/model_file.h"

#include "files/file.h"
#include "line/model_folder.h"
#include "support/test.h"

char *model_file_path(const char *name)
{
    g_autofree char *folder = model_folder_find(NULL, NULL);
    assert_non_null(folder);
    return g_build_filename(folder, ACOUSTIC_MODEL_NAME, name, NULL);
}

GBytes *model_file_read(const char *name)
{
    g_autofree char *path = model_file_path(name);
    GBytes *bytes = file_read(path, G_MAXINT, NULL);
    assert_non_null(bytes);
    return bytes;
}
