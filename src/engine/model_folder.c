#include "engine/model_folder.h"

#include "base/error.h"
#include "base/system.h"
#include "files/file.h"

static char *model_near(const char *folder)
{
    static const char *const STEPS[] = {"", "en-us", "model/en-us", ".."};
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        g_autofree char *candidate = g_build_filename(folder, STEPS[i], NULL);
        g_autofree char *acoustic = g_build_filename(candidate, ACOUSTIC_MODEL_NAME, NULL);
        g_autofree char *dictionary = g_build_filename(candidate, DICTIONARY_NAME, NULL);
        if (file_is_folder(acoustic) && file_exists(dictionary))
            return g_steal_pointer(&candidate);
    }
    return NULL;
}

static char *model_below(const char *data_folder)
{
    g_autofree char *folder = g_build_filename(data_folder, "pocketsphinx", NULL);
    return model_near(folder);
}

static char *installed_model(void)
{
    g_autofree char *bundled = system_bundled_path("model");
    if (bundled)
        return model_near(bundled);
    char *found = NULL;
    for (const char *const *folder = g_get_system_data_dirs(); *folder && !found; folder++)
        found = model_below(*folder);
    if (!found)
        found = model_near(POCKETSPHINX_MODEL_DIR);
    return found ? found : model_below(g_get_user_data_dir());
}

char *model_folder_find(const char *given, GError **error)
{
    if (!given)
        given = g_getenv("LIPSMITH_MODEL");
    const bool is_given = given && *given;
    char *found = is_given ? model_near(given) : installed_model();
    if (found)
        return found;
    g_autofree char *bundled = system_bundled_path("model");
    if (!is_given && bundled)
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL,
                    "the model is missing from %s; unpack the whole zip, and keep the program in "
                    "its folder",
                    bundled);
    else if (is_given)
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL,
                    "%s does not hold PocketSphinx's model: the folder " ACOUSTIC_MODEL_NAME
                    " and the file " DICTIONARY_NAME,
                    given);
    else
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_MODEL,
                            "PocketSphinx's model was not found; install pocketsphinx-en-us, or "
                            "name its folder with --model or LIPSMITH_MODEL");
    return NULL;
}
