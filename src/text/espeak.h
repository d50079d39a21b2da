/* The only code that calls eSpeak NG, which is loaded on first use. Safe from many threads. */
#pragma once

#include <glib.h>

typedef struct {
    char *name; /* as eSpeak NG shows it: "Portuguese (Brazil)" */
    char *file; /* what selects it: "roa/pt-BR" */
    char *code; /* "pt-br" */
} Voice;

/* An array of Voice that lives as long as the process. */
const GArray *espeak_voices(GError **error);

/* `text` in the IPA, with a space between groups of sounds and no marks of stress or of a switch
 * of language. The caller's to g_free. */
char *espeak_sounds(const char *voice, const char *text, GError **error);
