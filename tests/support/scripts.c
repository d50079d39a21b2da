#include "support/scripts.h"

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

Script *script_of(const char *transcript, const char *language, const char *overrides)
{
    g_autoptr(Overrides) parsed = overrides ? overrides_parse(overrides, "test", NULL) : NULL;
    assert_true(parsed || !overrides);
    g_autoptr(Lexicon) lexicon = lexicon_open(sphinx_dictionary_path(), parsed, NULL);
    assert_non_null(lexicon);
    Script *script = lexicon_read(lexicon, transcript, language, NULL);
    assert_true(script && script_is_sound(script));
    return script;
}

char *script_outline(const Script *script)
{
    GString *outline = g_string_new(NULL);
    for (size_t i = 0, cue = 0; i <= script->word_count; i++) {
        for (; cue < script->cue_count && script->cues[cue].word == i; cue++)
            g_string_append_printf(outline, "{%s} ", script->cues[cue].name);
        if (i == script->word_count)
            break;
        const ScriptWord *word = &script->words[i];
        g_string_append_printf(outline, "%s%s%s%s%s ", word->after_direction ? "[] " : "",
                               word->text, word->drawn_out ? "~" : "", word->guessed ? "?" : "",
                               word->ends_clause ? "," : "");
    }
    g_string_append(outline, script->ends_with_direction ? "[]" : "");
    return g_strchomp(g_string_free(outline, false));
}

static void append_names(GString *names, const Pronunciation *pronunciation)
{
    for (size_t i = 0; i < pronunciation->length; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "",
                               phoneme_name(pronunciation->phonemes[i]));
}

char *script_phonemes(const Script *script)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < script->word_count; i++)
        append_names(g_string_append(names, i ? " / " : ""), script->words[i].pronunciations);
    return g_string_free(names, false);
}

static void assert_word_can_be(const ScriptWord *word, const char *phonemes)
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

void assert_can_say(const Script *script, const char *phonemes)
{
    g_auto(GStrv) words = g_strsplit(phonemes, " / ", -1);
    assert_int_equal(script->word_count, g_strv_length(words));
    for (size_t i = 0; i < script->word_count; i++)
        assert_word_can_be(&script->words[i], words[i]);
}

static bool word_is_sound(const ScriptWord *word)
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

bool script_is_sound(const Script *script)
{
    bool sound = true;
    for (size_t i = 0; sound && i < script->word_count; i++)
        sound = word_is_sound(&script->words[i]);
    for (size_t i = 0; sound && i < script->cue_count; i++) {
        const ScriptCue *cue = &script->cues[i];
        sound = *cue->name &&
                !cue->name[strspn(cue->name, "abcdefghijklmnopqrstuvwxyz0123456789_")] &&
                cue->word <= script->word_count && (i == 0 || cue[-1].word <= cue->word);
    }
    return sound;
}
