/* A user's dictionary, which then serves to read its own text. */
#include "support/fuzz.h"
#include "support/transcriptions.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Overrides) overrides = overrides_parse(text, "fuzz", &error);
    g_assert(overrides || g_utf8_validate(error->message, -1, NULL));
    if (!overrides)
        return 0;
    g_free(overrides_used(overrides, text, "english"));
    g_autoptr(Lexicon) lexicon = lexicon_open(sphinx_dictionary_path(), overrides, NULL);
    g_autoptr(Transcription) transcription = lexicon_read(lexicon, text, "english", NULL);
    g_assert(transcription && transcription_is_sound(transcription));
    return 0;
}
