#include "update/ledger.h"

#include "files/output.h"
#include "files/path.h"

#include <string.h>

static const char HEAD[] = "// What lipsmith made each file of this folder from. Keep this with "
                           "them, so that it can tell hand edits.\n";

struct Ledger {
    char *folder;
    const char *format;
    GameFile *file;
    GHashTable *stamps;  /* a name -> its Token */
    GHashTable *changes; /* a name -> its new stamp, as text */
};

Ledger *ledger_read(const char *folder, const char *format, GError **error)
{
    g_autofree char *path = path_join(folder, LEDGER_NAME);
    g_autoptr(GBytes) bytes = game_file_load(path, error);
    if (!bytes)
        return NULL;
    Ledger *ledger = g_new(Ledger, 1);
    ledger->folder = g_strdup(folder);
    ledger->format = format;
    ledger->file = game_file_new(path, bytes, false);
    ledger->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ledger->changes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < ledger->file->comments->len; i++) {
        Token *comment = &g_array_index(ledger->file->comments, Token, i);
        char *name = stamp_has_subject(comment, "file=") ? stamp_text(comment, "file") : NULL;
        if (name)
            g_hash_table_insert(ledger->stamps, name, comment);
    }
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    if (!ledger)
        return;
    g_hash_table_unref(ledger->stamps);
    g_hash_table_unref(ledger->changes);
    game_file_free(ledger->file);
    g_free(ledger->folder);
    g_free(ledger);
}

const Token *ledger_find(const Ledger *ledger, const char *name)
{
    const Token *comment = g_hash_table_lookup(ledger->stamps, name);
    g_autofree char *format = stamp_field(comment, "format");
    return g_strcmp0(format, ledger->format) == 0 ? comment : NULL;
}

void ledger_set(Ledger *ledger, const char *name, const TrackStamp *stamp, const char *transcript)
{
    GString *comment = stamp_new("file", name);
    stamp_add(comment, "format", ledger->format);
    track_stamp_add(comment, stamp, transcript);
    g_hash_table_insert(ledger->changes, g_strdup(name), g_string_free(comment, FALSE));
}

static void add_unless_changed(void *name, void *comment, void *stamps)
{
    if (!g_hash_table_contains(stamps, name))
        g_hash_table_insert(stamps, g_strdup(name), g_strchomp(token_bytes(comment)));
}

bool ledger_write(const Ledger *ledger, GError **error)
{
    const char *path = ledger->file->path;
    if (g_hash_table_size(ledger->changes) == 0)
        return true;
    G_GNUC_UNUSED g_autoptr(OutputLock) lock = output_lock_one(path);
    g_autoptr(Ledger) latest = ledger_read(ledger->folder, ledger->format, error);
    if (!latest)
        return false;
    g_hash_table_foreach(latest->stamps, add_unless_changed, ledger->changes);
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(ledger->changes), (GCompareFunc)g_strcmp0);
    g_autoptr(GString) text = g_string_new(HEAD);
    for (const GList *name = names; name; name = name->next)
        g_string_append_c(g_string_append(text, g_hash_table_lookup(ledger->changes, name->data)),
                          '\n');
    return strcmp(text->str, latest->file->start) == 0 ||
           output_write(path, text->str, text->len, error);
}
