#include "update/export_name.h"

#include "files/portable_name.h"
#include "input/file_name.h"
#include "input/text_file.h"
#include "quake/name.h"
#include "text/language.h"

#include <string.h>

/* The end of the recording's path, with any subfolders, if that is the line's name; else NULL. */
static char *find_own_stem(const Line *line)
{
    if (line->audio_bytes || *line->name == '.' || *line->name == '/' || strstr(line->name, "/.") ||
        strchr(line->name, ':'))
        return NULL;
    g_autofree char *stem = file_name_stem(line->audio_path);
    for (const char *start = stem; start; start = strchr(start, '/')) {
        start += *start == '/';
        g_autofree char *text = text_from_file_name(start);
        if (strcmp(text, line->name) == 0)
            return g_strdup(g_utf8_validate(start, -1, NULL) ? start : text);
    }
    return NULL;
}

char *export_name(const Entry *entry, const Line *line, const char *extension)
{
    g_autofree char *own = entry->shader ? NULL : find_own_stem(line);
    g_autofree char *stem = own ? g_steal_pointer(&own) : name_make_safe(entry->name);
    bool is_english = language_is_english(line->language);
    g_autofree char *portable = portable_name(stem + strspn(stem, "/"));
    return g_strconcat(portable, is_english ? "" : ".", is_english ? "" : line->language, ".",
                       extension, NULL);
}
