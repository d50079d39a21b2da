#include "split/wordings.h"

#include "base/error.h"
#include "base/limits.h"

#include <string.h>

Wordings *wordings_new(void)
{
    const Wordings wordings = {g_ptr_array_new_with_free_func((GDestroyNotify)transcription_free),
                               g_ptr_array_new_with_free_func(g_free),
                               g_ptr_array_new_with_free_func(g_free),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return g_memdup2(&wordings, sizeof wordings);
}

void wordings_free(Wordings *wordings)
{
    g_ptr_array_unref(wordings->transcriptions);
    g_ptr_array_unref(wordings->texts);
    g_ptr_array_unref(wordings->languages);
    g_hash_table_unref(wordings->indexes);
    g_free(wordings);
}

static char *sound_of(const Transcription *transcription)
{
    GString *sound = g_string_new(NULL);
    for (const TranscribedWord *word = transcription->words;
         word < transcription->words + transcription->word_count; word++)
        if (!word->is_label)
            g_string_append_len(sound, (const char *)word->pronunciations->phonemes,
                                (gssize)word->pronunciations->length);
    return g_string_free(sound, false);
}

int wordings_add(Wordings *wordings, const Engine *engine, const char *text, const char *language,
                 GError **error)
{
    if (strlen(text) > MAX_TRANSCRIPT_BYTES) {
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT, "its text is larger than the limit of %d KiB",
                    MAX_TRANSCRIPT_BYTES / 1024);
        return NO_WORDING;
    }
    g_autoptr(Transcription) transcription = engine_read(engine, text, language, error);
    g_autofree char *sound = transcription ? sound_of(transcription) : NULL;
    if (!sound || !*sound)
        return NO_WORDING;
    if (!g_hash_table_contains(wordings->indexes, sound)) {
        g_ptr_array_add(wordings->transcriptions, g_steal_pointer(&transcription));
        g_ptr_array_add(wordings->texts, g_strdup(text));
        g_ptr_array_add(wordings->languages, g_strdup(language));
        g_hash_table_insert(wordings->indexes, g_strdup(sound),
                            GUINT_TO_POINTER(wordings->transcriptions->len));
    }
    return (int)GPOINTER_TO_UINT(g_hash_table_lookup(wordings->indexes, sound)) - 1;
}
