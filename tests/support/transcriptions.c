#include "support/transcriptions.h"

#include "base/phoneme.h"
#include "engine/model_folder.h"
#include "support/test.h"

#include <string.h>

const char *sphinx_dictionary_path(void)
{
    static char *path;
    if (!path) {
        g_autofree char *folder = model_folder_find(NULL, NULL);
        assert_non_null(folder);
        path = g_build_filename(folder, DICTIONARY_NAME, NULL);
    }
    return path;
}

Transcription *transcription_of(const char *transcript, const char *language, const char *overrides)
{
    g_autoptr(Overrides) parsed = overrides ? overrides_parse(overrides, "test", NULL) : NULL;
    assert_true(parsed || !overrides);
    g_autoptr(Lexicon) lexicon = lexicon_open(sphinx_dictionary_path(), parsed, NULL);
    assert_non_null(lexicon);
    Transcription *transcription = lexicon_read(lexicon, transcript, language, NULL);
    assert_true(transcription && transcription_is_sound(transcription));
    return transcription;
}

char *transcription_outline(const Transcription *transcription)
{
    GString *outline = g_string_new(NULL);
    for (size_t i = 0, cue = 0; i <= transcription->word_count; i++) {
        for (; cue < transcription->cue_count && transcription->cues[cue].word == i; cue++)
            g_string_append_printf(outline, "{%s} ", transcription->cues[cue].name);
        if (i == transcription->word_count)
            break;
        const TranscribedWord *word = &transcription->words[i];
        g_string_append_printf(outline, "%s%s%s%s%s ", word->after_direction ? "[] " : "",
                               word->text, word->drawn_out ? "~" : "", word->guessed ? "?" : "",
                               word->ends_clause ? "," : "");
    }
    g_string_append(outline, transcription->ends_with_direction ? "[]" : "");
    return g_strchomp(g_string_free(outline, false));
}

static void append_names(GString *names, const Pronunciation *pronunciation)
{
    for (size_t i = 0; i < pronunciation->length; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               phoneme_name(pronunciation->phonemes[i]));
}

char *transcription_phonemes(const Transcription *transcription)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < transcription->word_count; i++)
        append_names(g_string_append(names, i ? " / " : ""),
                     transcription->words[i].pronunciations);
    return g_string_free(names, false);
}

static void assert_word_can_be(const TranscribedWord *word, const char *phonemes)
{
    g_autoptr(GString) ways = g_string_new("|");
    for (size_t i = 0; i < word->pronunciation_count; i++) {
        append_names(ways, &word->pronunciations[i]);
        g_string_append_c(ways, '|');
    }
    g_autofree char *wanted = g_strconcat("|", phonemes, "|", NULL);
    if (!strstr(ways->str, wanted))
        fail_msg("%s is %s, and never %s", word->text, ways->str, phonemes);
}

void assert_can_say(const Transcription *transcription, const char *phonemes)
{
    g_auto(GStrv) words = g_strsplit(phonemes, " / ", -1);
    assert_int_equal(transcription->word_count, g_strv_length(words));
    for (size_t i = 0; i < transcription->word_count; i++)
        assert_word_can_be(&transcription->words[i], words[i]);
}

static bool word_is_sound(const TranscribedWord *word)
{
    bool sound = *word->text && g_utf8_validate(word->text, -1, NULL) &&
                 word->pronunciation_count >= 1 && word->pronunciation_count <= MAX_PRONUNCIATIONS;
    for (size_t way = 0; sound && way < word->pronunciation_count; way++) {
        const Pronunciation *pronunciation = &word->pronunciations[way];
        sound = pronunciation->length > 0;
        for (size_t i = 0; sound && i < pronunciation->length; i++)
            sound =
                pronunciation->phonemes[i] != PH_REST && pronunciation->phonemes[i] < PHONEME_COUNT;
    }
    return sound;
}

bool transcription_is_sound(const Transcription *transcription)
{
    bool sound = true;
    for (size_t i = 0; sound && i < transcription->word_count; i++)
        sound = word_is_sound(&transcription->words[i]);
    for (size_t i = 0; sound && i < transcription->cue_count; i++) {
        const TranscribedCue *cue = &transcription->cues[i];
        sound = *cue->name &&
                !cue->name[strspn(cue->name, "abcdefghijklmnopqrstuvwxyz0123456789_")] &&
                cue->word <= transcription->word_count && (i == 0 || cue[-1].word <= cue->word);
    }
    return sound;
}
