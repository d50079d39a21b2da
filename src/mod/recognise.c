#include "mod/recognise.h"

#include "files/file.h"
#include "files/tree.h"
#include "input/file_name.h"
#include "mod/kinds.h"
#include "mod/recordings.h"
#include "text/language.h"

static bool may_have_voices(const char *path)
{
    if (!file_is_folder(path))
        return path_is_archive(path) && file_is_regular(path);
    g_autofree char *sound_folder = mod_child(path, "sound");
    g_autoptr(GPtrArray) archives = tree_list(path, ARCHIVE_SUFFIX, false);
    return file_is_folder(sound_folder) || archives->len > 0;
}

bool mod_has_parts(const ModPlace *place)
{
    g_autofree char *strings_folder = mod_child(place->root, "strings");
    g_autoptr(GPtrArray) bases = bases_find(place, NULL);
    return may_have_voices(place->root) || file_is_folder(strings_folder) || !bases ||
           bases->len > 0;
}

/* Without shaders of its own, it is a dub if the base game plays its recordings, or if they look
 * like one: with no transcripts, and with texts or in another language. */
static bool is_mod(const Mod *mod)
{
    bool has_texts = false;
    bool has_transcripts = false;
    for (guint i = 0; i < mod->found->len; i++) {
        const FoundFile *file = mod->found->pdata[i];
        if (!file->is_own)
            continue;
        if (is_shader_file(file->name) || file->is_archived)
            return true;
        has_texts |= is_language_file(file->name);
        has_transcripts |=
            path_below(file->name, "sound") && file_name_kind(file->name) >= FILE_TIMED_TEXT;
    }
    if (mod_has_played_take(mod))
        return true;
    g_autoptr(GPtrArray) languages = mod_spoken_languages(mod);
    return languages->len > 0 && !has_transcripts &&
           (has_texts || languages->len > 1 || !language_is_english(languages->pdata[0]));
}

bool mod_recognise(const ModPlace *place, Mod **mod, GError **error)
{
    *mod = NULL;
    if (!may_have_voices(place->root))
        return true;
    g_autoptr(Mod) opened = mod_open(place, error);
    if (!opened)
        return false;
    if (!file_is_folder(place->root) || is_mod(opened))
        *mod = g_steal_pointer(&opened);
    return true;
}
