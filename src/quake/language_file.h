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

/* Reads what it can of any bytes: see game_file_check. */
LanguageFile *language_file_parse(const char *path, GBytes *bytes);
void language_file_free(LanguageFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LanguageFile, language_file_free)

/* The subtitle as UTF-8, or NULL. The caller's to g_free. */
char *language_file_text(const LanguageFile *file, const char *reference);

/* The stamp above an entry, or NULL. */
const Token *language_file_stamp(const LanguageFile *file, const char *reference);

/* A UTF-8 subtitle as a token for this file. `read_back` gets what language_file_text would then
 * give. Both are the caller's to g_free. */
char *language_file_quote(const LanguageFile *file, const char *subtitle, char **read_back);
