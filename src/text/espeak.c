#include "text/espeak.h"

#include "base/error.h"
#include "base/shared_library.h"
#include "base/system.h"

#include <espeak-ng/espeak_ng.h>
#include <locale.h>
#include <string.h>

static const char REMEDY[] = "install eSpeak NG, which reads unknown words and other languages";

/* eSpeak NG keeps its state in globals, so this is the process's one copy, behind one lock. */
static struct {
    GMutex lock;
    bool started;
    char *voice;
    GArray *voices;
    SHARED_MEMBER(espeak_ng_InitializePath);
    SHARED_MEMBER(espeak_ng_Initialize);
    SHARED_MEMBER(espeak_ng_SetVoiceByName);
    SHARED_MEMBER(espeak_ListVoices);
    SHARED_MEMBER(espeak_TextToPhonemes);
} espeak;

static bool start(GError **error)
{
    static const SharedFunction FUNCTIONS[] = {
        SHARED_FUNCTION(espeak, espeak_ng_InitializePath),
        SHARED_FUNCTION(espeak, espeak_ng_Initialize),
        SHARED_FUNCTION(espeak, espeak_ng_SetVoiceByName),
        SHARED_FUNCTION(espeak, espeak_ListVoices),
        SHARED_FUNCTION(espeak, espeak_TextToPhonemes),
    };
    if (espeak.started)
        return true;
    if (!shared_library_load("libespeak-ng.so.1", FUNCTIONS, G_N_ELEMENTS(FUNCTIONS), REMEDY,
                             error))
        return false;
    // NOLINTBEGIN(concurrency-mt-unsafe): eSpeak NG sets the locale, and it has to be put back
    g_autofree char *locale = g_strdup(setlocale(LC_CTYPE, NULL));
    g_autofree char *data_folder = system_bundled_path("espeak-ng-data");
    espeak.espeak_ng_InitializePath(data_folder);
    espeak.started = espeak.espeak_ng_Initialize(NULL) == ENS_OK;
    (void)setlocale(LC_CTYPE, locale);
    // NOLINTEND(concurrency-mt-unsafe)
    if (!espeak.started)
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL, "eSpeak NG cannot read its data; %s", REMEDY);
    return espeak.started;
}

static bool select_voice(const char *voice, GError **error)
{
    if (g_strcmp0(espeak.voice, voice) == 0)
        return true;
    g_clear_pointer(&espeak.voice, g_free);
    if (espeak.espeak_ng_SetVoiceByName(voice) != ENS_OK) {
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL, "eSpeak NG lacks its voice %s; %s", voice,
                    REMEDY);
        return false;
    }
    espeak.voice = g_strdup(voice);
    return true;
}

const GArray *espeak_voices(GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&espeak.lock);
    (void)locker;
    if (!espeak.voices && start(error)) {
        espeak.voices = g_array_new(false, false, sizeof(Voice));
        for (const espeak_VOICE **listed = espeak.espeak_ListVoices(NULL); *listed; listed++) {
            const char *first_code = (*listed)->languages + 1; /* after a byte of priority */
            const Voice voice = {g_strdup((*listed)->name), g_strdup((*listed)->identifier),
                                 g_ascii_strdown(first_code, -1)};
            g_array_append_val(espeak.voices, voice);
        }
    }
    return espeak.voices;
}

static void append_sounds(GString *sounds, const char *clause)
{
    for (const char *at = clause; *at; at++) {
        if (*at == '(' && strchr(at, ')'))
            at = strchr(at, ')');
        else if (g_str_has_prefix(at, "ˈ") || g_str_has_prefix(at, "ˌ"))
            at += strlen("ˈ") - 1;
        else if (*at != ' ' || (sounds->len > 0 && sounds->str[sounds->len - 1] != ' '))
            g_string_append_c(sounds, *at);
    }
}

char *espeak_sounds(const char *voice, const char *text, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&espeak.lock);
    (void)locker;
    if (!start(error) || !select_voice(voice, error))
        return NULL;
    GString *sounds = g_string_new(NULL);
    for (const void *rest = text; rest;) {
        const char *clause =
            espeak.espeak_TextToPhonemes(&rest, espeakCHARS_UTF8, espeakPHONEMES_IPA);
        if (!clause)
            break;
        append_sounds(sounds, clause);
        append_sounds(sounds, " ");
    }
    g_autofree char *raw = g_strchomp(g_string_free(sounds, false));
    return g_utf8_make_valid(raw, -1);
}
