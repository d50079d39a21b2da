/* The subtitles of a .lang file: `{`, pairs such as `"#str_700001" "On my way, sir."`, and `}`. */
#pragma once

#include "quake/patch.h"

#define REFERENCE_PREFIX "#str_"

typedef struct {
    GameFile *source;
    char *language;
    const char *code_page;
    GHashTable *values;   /* a reference -> the Token of its last value, which is the one shown */
    const Token *closing; /* NULL in a blank file */
} LanguageFile;

/* The LANGUAGE of a path that ends in LANGUAGE_NAME.lang. The caller's to g_free. */
char *language_file_language(const char *path);

/* Reads what it can of any bytes: see game_file_check. */
LanguageFile *language_file_parse(const char *path, GBytes *bytes);
void language_file_free(LanguageFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LanguageFile, language_file_free)

/* The subtitle as UTF-8, or NULL. The caller's to g_free. */
char *language_file_text(const LanguageFile *file, const char *reference);

/* The name of the line that an entry was written for, or NULL. The caller's to g_free. */
char *language_file_owner(const LanguageFile *file, const char *reference);

/* Adds or updates an entry; in a blank file, inside the patch's open block. A person's text stays
 * until `subtitle` changes, and then stays as a comment. Returns whether that happened. */
bool language_file_write(Patch *patch, const LanguageFile *file, const char *reference,
                         const char *owner, const char *subtitle);
