/* The first byte picks the language, and the rest is a transcript. */
#include "support/fuzz.h"
#include "support/transcriptions.h"
#include "text/transcript.h"
#include "text/transliterate.h"

#include <string.h>

static void check_markup(const char *transcript)
{
    g_autofree char *subtitle = transcript_subtitle(transcript);
    g_assert(g_utf8_validate(subtitle, -1, NULL) && !strpbrk(subtitle, "{}\n"));
    const char *donor = transcript;
    g_autofree char *cued = transcript_borrow_cues(subtitle, donor);
    g_assert(g_utf8_validate(cued, -1, NULL));
    g_assert(transcript_has_cues(cued) == transcript_has_cues(transcript));
    g_autofree char *ascii = transliterate_to_ascii(transcript);
    g_assert(g_str_is_ascii(ascii));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const LANGUAGES[] = {"english", "french", "german", "russian"};
    static const Overrides *overrides;
    static const Lexicon *lexicon;
    if (!lexicon) {
        overrides = overrides_parse("kane K AA N EY\no'k OW K", "fuzz", NULL);
        lexicon = lexicon_open(sphinx_dictionary_path(), overrides, NULL);
    }
    if (size == 0)
        return 0;
    const char *language = LANGUAGES[data[0] % G_N_ELEMENTS(LANGUAGES)];
    g_autofree char *transcript = g_utf8_make_valid((const char *)data + 1, (gssize)size - 1);
    check_markup(transcript);
    g_free(overrides_used(overrides, transcript, language));
    g_autoptr(Transcription) transcription = lexicon_read(lexicon, transcript, language, NULL);
    g_assert(transcription && transcription_is_sound(transcription));
    return 0;
}

/* eSpeak NG leaks 1.3 KB at each change of voice. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libespeak-ng";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
