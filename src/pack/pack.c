#include "pack/pack.h"

#include "base/error.h"
#include "files/archive.h"
#include "files/archive_writer.h"
#include "files/file.h"
#include "files/path.h"
#include "pack/file_types.h"

#include <string.h>

/* Users keep archives, so this never changes. */
static const char MARK[] = "Packed by lipsmith";

char *pack_default_path(const char *root)
{
    g_autofree char *absolute = system_absolute_path(root);
    return g_strconcat(path_name(absolute), ".pk4", NULL);
}

static bool stands_in(const char *path, const char *folder)
{
    g_autofree char *parent = g_path_get_dirname(path);
    return file_is_same(parent, folder);
}

static bool is_in_base(const char *path, const Mod *mod)
{
    for (guint i = 0; i < mod->bases->len; i++)
        if (stands_in(path, mod->bases->pdata[i]) || file_is_same(path, mod->bases->pdata[i]))
            return true;
    return false;
}

static const char *find_lost_file(const Archive *archive, const Contents *contents)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < contents->packed->len; i++)
        g_hash_table_add(kept, (void *)(uintptr_t)archive_find(
                                   archive, ((FoundFile *)contents->packed->pdata[i])->name));
    const GArray *entries = archive_entries(archive);
    for (guint i = 0; i < entries->len; i++) {
        const ArchiveEntry *entry = &g_array_index(entries, ArchiveEntry, i);
        if (!entry->is_folder && !g_hash_table_contains(kept, entry))
            return entry->name;
    }
    return NULL;
}

bool pack_check_target(const char *path, const Mod *mod, const Contents *contents, bool forces,
                       GError **error)
{
    if (file_status(path).size == 0)
        return true;
    g_autoptr(Archive) old = archive_open(path, NULL);
    const bool is_ours = old && strcmp(archive_comment(old), MARK) == 0;
    if (!is_ours && is_in_base(path, mod)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s: not written, as it is the base game's; choose another path", path);
        return false;
    }
    if (forces)
        return true;
    const char *lost = is_ours && stands_in(path, mod->root) ? find_lost_file(old, contents) : NULL;
    if (!is_ours)
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s: not written, as it is not an archive that pack made; choose another path, "
                    "or use --force",
                    path);
    else if (lost)
        g_set_error(error, FAULT_DOMAIN, FAULT_OUTPUT,
                    "%s: not written, as it has the mod's only copy of %s; choose a path outside "
                    "the mod to keep that file, or use --force to drop it",
                    path, lost);
    return is_ours && !lost;
}

bool pack_write(Output *output, const Contents *contents, GError **error)
{
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(ArchiveMember));
    for (guint i = 0; i < contents->packed->len; i++) {
        const FoundFile *file = contents->packed->pdata[i];
        const ArchiveMember member = {file->name, file->path, file_type_is_compressed(file->name)};
        g_array_append_val(members, member);
    }
    return archive_write(output, members, MARK, error);
}
