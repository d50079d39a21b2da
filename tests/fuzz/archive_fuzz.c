#include "files/archive.h"
#include "support/fuzz.h"

#include <string.h>

enum { MAX_BYTES = 1 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(Archive) archive = archive_from_bytes(bytes, NULL);
    for (guint i = 0; archive && i < archive_entries(archive)->len; i++) {
        const ArchiveEntry *entry = &g_array_index(archive_entries(archive), ArchiveEntry, i);
        g_autofree char *framed = g_strconcat("/", entry->name, "/", NULL);
        g_assert(!strstr(framed, "/../") && !strchr(framed, '\\') && entry->name[0] != '/');
        g_autoptr(GBytes) read = archive_read(archive, entry->name, MAX_BYTES, NULL);
        g_assert(!read || g_bytes_get_size(read) == archive_find(archive, entry->name)->size);
    }
    return 0;
}
