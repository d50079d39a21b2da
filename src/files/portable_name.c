#include "files/portable_name.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* With any extension too, these are devices. */
static bool is_reserved(const char *name, size_t length)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    enum { LETTERS = 3, FIRST_NUMBERED = 4 };
    for (size_t i = 0; i < G_N_ELEMENTS(DEVICES); i++)
        if (g_ascii_strncasecmp(name, DEVICES[i], LETTERS) == 0)
            return i < FIRST_NUMBERED ? length == LETTERS
                                      : length == LETTERS + 1 && g_ascii_isdigit(name[LETTERS]);
    return false;
}

char *portable_name(const char *path)
{
    GString *portable = g_string_new(NULL);
    const char *part = path;
    for (const char *at = path;; at++) {
        const bool ends_part = !*at || *at == '/';
        if (((ends_part || *at == '.') && is_reserved(part, (size_t)(at - part))) ||
            (*at == '/' && at > part && strchr(". ", at[-1])))
            g_string_append_c(portable, '_');
        if (!*at)
            return g_string_free(portable, FALSE);
        g_string_append_c(portable, g_ascii_iscntrl(*at) || strchr("<>:\"\\|?*", *at) ? '_' : *at);
        part = ends_part ? at + 1 : part;
    }
}
