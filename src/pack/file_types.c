#include "pack/file_types.h"

#include "files/path.h"

#include <string.h>

/* From the sources of the SDK and of openQ4. Each list has a space before and after every word. */
static const char EXTENSIONS[] =
    /* declarations and scripts */
    " af cfg decls def fx gui guide lang lipsync mtr mtt pda playback prt script skin sndshd viseme"
    /* maps */
    " cm efx ent entx lightgrid map md5rproc proc reverb"
    /* models */
    " ase flt liquid lwo ma md3 md5anim md5camera md5mesh md5r obj"
    /* images, fonts and films */
    " dat dds fontdat hit jpg png roq tga ttf"
    /* programs for the graphics card */
    " cg fp fs glsl glslfp glslvp vfp vp vs"
    /* a recording's loudness, and what to load ahead */
    " amp lst ";
/* The game's lexer also reads a binary form of these, with a c added, as in .mapc. */
static const char COMPILED_EXTENSIONS[] = " cm map md5anim md5camera md5mesh md5r md5rproc proc ";
static const char PLAYERS_FOLDERS[] = " demos generated logs savegames screenshots ";
static const char PLAYERS_FILES[] = " editor.cfg openq4config.cfg quake4config.cfg ";

static bool is_listed(const char *word, size_t length, const char *list)
{
    g_autofree char *lower = g_ascii_strdown(word, (gssize)length);
    g_autofree char *spaced = g_strconcat(" ", lower, " ", NULL);
    return !strchr(lower, ' ') && strstr(list, spaced);
}

static const char *extension_of(const char *name)
{
    const char *dot = strrchr(path_name(name), '.');
    return dot ? dot + 1 : "";
}

static bool has_extension(const char *name, const char *list)
{
    return is_listed(extension_of(name), strlen(extension_of(name)), list);
}

bool file_type_is_known(const char *name)
{
    if (!strchr(name, '/'))
        return g_ascii_strcasecmp(name, "addon.conf") == 0 || has_extension(name, " cfg decls ");
    const char *extension = extension_of(name);
    const bool is_compiled = path_has_suffix(extension, "c") &&
                             is_listed(extension, strlen(extension) - 1, COMPILED_EXTENSIONS);
    /* A map has a file of paths for each size of monster, such as .aas32. */
    const bool has_paths = g_ascii_strncasecmp(extension, "aas", strlen("aas")) == 0;
    const bool is_for_bots = path_below(name, "botfiles") && has_extension(name, " c h ");
    return has_extension(name, EXTENSIONS) || is_compiled || has_paths || is_for_bots;
}

bool file_type_is_recording(const char *name)
{
    return has_extension(name, " ogg wav ");
}

bool file_type_is_players(const char *name)
{
    const char *slash = strchr(name, '/');
    return slash ? is_listed(name, (size_t)(slash - name), PLAYERS_FOLDERS)
                 : is_listed(name, strlen(name), PLAYERS_FILES);
}

bool file_type_may_include(const char *name)
{
    return has_extension(name, " gui script ");
}

bool file_type_is_compressed(const char *name)
{
    return has_extension(name, " jpg ogg png ");
}
