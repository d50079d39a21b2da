#include "pack/contents.h"

#include "base/error.h"
#include "files/path.h"
#include "input/text_file.h"

#include <string.h>

/* Each list has a space before and after every word. */
static const char GAME_EXTENSIONS[] =
    " af ase bik camera cfg cm dat dds def efx ent fontdat fp fs fx glsl glslfp glslvp gui guide "
    "guifragment jpg lang lipsync lod lwo ma map md5anim md5camera md5mesh md5r md5rproc mtr mtt "
    "pda playback png proc roq script skin sndshd tga ttf vfp viseme vp vs ";
static const char RECORDING_EXTENSIONS[] = " ogg wav ";
static const char COMPRESSED_EXTENSIONS[] = " bik jpg ogg png ";

/* What the game itself writes into a mod's folder is the player's. */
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

bool contents_is_compressed(const char *name)
{
    return has_extension(name, COMPRESSED_EXTENSIONS);
}

/* The sample_key of every word in the shaders that might be a path outside sound/. */
static GHashTable *find_outside_samples(const Mod *mod)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < mod->shader_files->len; i++) {
        const GameFile *file = ((ShaderFile *)mod->shader_files->pdata[i])->source;
        for (const Token *token = game_file_tokens(file); token->kind != TOKEN_END; token++) {
            g_autofree char *text = token_text(token);
            if (strpbrk(text, "/\\.") && !path_below(text, "sound"))
                g_hash_table_add(keys, sample_key(text));
        }
    }
    return keys;
}

static bool is_read_by_game(const char *name, GHashTable *outside_samples)
{
    const char *slash = strchr(name, '/');
    if (slash && is_listed(name, (size_t)(slash - name), PLAYERS_FOLDERS))
        return false;
    if (has_extension(name, RECORDING_EXTENSIONS)) {
        g_autofree char *text = text_from_file_name(name);
        g_autofree char *key = sample_key(text);
        return path_below(name, "sound") || g_hash_table_contains(outside_samples, key);
    }
    if (!slash)
        return g_ascii_strcasecmp(name, "addon.conf") == 0 ||
               (path_has_suffix(name, ".cfg") && !is_listed(name, strlen(name), PLAYERS_FILES));
    /* A map has a file of paths for each size of monster, such as .aas32. */
    return has_extension(name, GAME_EXTENSIONS) ||
           g_ascii_strncasecmp(extension_of(name), "aas", strlen("aas")) == 0;
}

Contents *contents_choose(const Mod *mod, GError **error)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) found = search_path_list(mod->search_path, "", faults);
    if (faults->len > 0) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, faults->pdata[0]);
        return NULL;
    }
    Contents *contents = g_new(Contents, 1);
    *contents = (Contents){g_steal_pointer(&found), g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(GHashTable) outside_samples = find_outside_samples(mod);
    for (guint i = 0; i < contents->found->len; i++) {
        FoundFile *file = contents->found->pdata[i];
        if (file->is_own && !(path_is_archive(file->name) && !strchr(file->name, '/')))
            g_ptr_array_add(is_read_by_game(file->name, outside_samples) ? contents->packed
                                                                         : contents->left_out,
                            file);
    }
    return contents;
}

void contents_free(Contents *contents)
{
    if (!contents)
        return;
    g_ptr_array_unref(contents->packed);
    g_ptr_array_unref(contents->left_out);
    g_ptr_array_unref(contents->found);
    g_free(contents);
}
