#include "project/entry.h"

#include "quake/name.h"

#include <string.h>

Entry *entry_new(char *name, char *token)
{
    Entry *entry = g_new0(Entry, 1);
    entry->name = name;
    entry->token = token;
    entry->key = name_key(name);
    entry->lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    return entry;
}

void entry_free(Entry *entry)
{
    g_free(entry->name);
    g_free(entry->key);
    g_free(entry->token);
    g_ptr_array_unref(entry->lines);
    g_free(entry->reference);
    g_free(entry->destination);
    g_free(entry);
}

const Line *entry_line(const Entry *entry, const char *language)
{
    for (guint i = 0; i < entry->lines->len; i++) {
        const Line *line = entry->lines->pdata[i];
        if (!line->fault && strcmp(line->language, language) == 0)
            return line;
    }
    return NULL;
}

const char *entry_transcript(const Entry *entry, const char *language)
{
    const Line *line = entry_line(entry, language);
    return line ? line->transcript : NULL;
}
