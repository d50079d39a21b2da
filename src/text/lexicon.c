#include "text/lexicon.h"

#include "base/error.h"
#include "text/english.h"
#include "text/foreign.h"
#include "text/labels.h"
#include "text/spelling.h"
#include "text/stutter.h"

#include <string.h>

struct Lexicon {
    Dictionary *dictionary;
    const Overrides *overrides;
};

/* One transcript while it is read. `words` has a place for each token. */
typedef struct {
    const Lexicon *lexicon;
    const WrittenWord *tokens;
    size_t count;
    const ForeignLine *foreign; /* NULL in English */
    TranscribedWord *words;
} TranscriptReader;

Lexicon *lexicon_open(const char *dictionary_path, const Overrides *overrides, GError **error)
{
    const Lexicon lexicon = {dictionary_open(dictionary_path, error), overrides};
    return lexicon.dictionary ? g_memdup2(&lexicon, sizeof lexicon) : NULL;
}

void lexicon_free(Lexicon *lexicon)
{
    if (!lexicon)
        return;
    dictionary_free(lexicon->dictionary);
    g_free(lexicon);
}

/* Gives the word its text and pronunciations, unless it has no sound. */
static void fill_word(TranscribedWord *word, const WrittenWord *token, const Readings *readings)
{
    for (size_t i = 0; i < readings->count; i++) {
        const Reading *reading = &readings->items[i];
        if (reading->length == 0)
            continue;
        if (word->pronunciation_count == 0) {
            word->text = g_strdup(token->text);
            word->pronunciations = g_new(Pronunciation, readings->count);
        }
        word->pronunciations[word->pronunciation_count++] =
            (Pronunciation){g_memdup2(reading->phonemes, reading->length), reading->length};
    }
}

static bool read_fragment(const TranscriptReader *reader, size_t index, size_t whole,
                          Readings *readings, GError **error)
{
    const WrittenWord *token = &reader->tokens[index];
    stutter_read(token, reader->words[whole].pronunciations, readings);
    /* It may be a word or a letter after all: "I- I'm", "D-Day". */
    const bool may_be_word =
        spelling_has_vowel(token->key) || g_ascii_isupper(*reader->tokens[whole].text);
    return reader->foreign || !may_be_word ||
           dictionary_find(reader->lexicon->dictionary, token->key, readings, error);
}

static bool read_whole(const TranscriptReader *reader, size_t index, Readings *readings,
                       GError **error)
{
    if (reader->foreign)
        return foreign_read(reader->foreign, index, readings, error);
    EnglishReader english = {.dictionary = reader->lexicon->dictionary,
                             .overrides = reader->lexicon->overrides};
    english_read(&english, reader->tokens, reader->count, index, readings);
    reader->words[index].guessed = english.guessed && !reader->tokens[index].is_label;
    if (english.error)
        g_propagate_error(error, english.error);
    return !english.error;
}

/* Goes backwards, since a stutter sounds like the word that follows it. */
static bool read_tokens(const TranscriptReader *reader, GError **error)
{
    for (size_t index = reader->count, whole = index; index-- > 0;) {
        const WrittenWord *token = &reader->tokens[index];
        if (whole == reader->count || !reader->words[whole].text ||
            !stutter_is_fragment(token, &reader->tokens[whole]))
            whole = index;
        Readings readings;
        readings.count = 0;
        if (!(whole == index ? read_whole(reader, index, &readings, error)
                             : read_fragment(reader, index, whole, &readings, error)))
            return false;
        TranscribedWord *word = &reader->words[index];
        fill_word(word, token, &readings);
        word->drawn_out = spelling_is_drawn_out(token->text);
        word->ends_clause =
            token->ends_clause && (reader->foreign || !english_is_abbreviation(token));
        word->after_direction = token->after_direction;
        word->is_label = token->is_label;
    }
    return true;
}

/* Closes the gaps that tokens with no sound left among the words, and places the cues. */
static void gather_words(Transcription *transcription, const GArray *cues)
{
    const size_t token_count = transcription->word_count;
    transcription->word_count = 0;
    transcription->cues = g_new0(TranscribedCue, cues->len);
    bool after_direction = false;
    for (size_t i = 0; i <= token_count; i++) {
        while (transcription->cue_count < cues->len &&
               g_array_index(cues, TokenCue, transcription->cue_count).token == i) {
            const char *name = g_array_index(cues, TokenCue, transcription->cue_count).name;
            transcription->cues[transcription->cue_count++] =
                (TranscribedCue){g_strdup(name), transcription->word_count};
        }
        if (i == token_count)
            break;
        TranscribedWord word = transcription->words[i];
        word.after_direction |= after_direction;
        after_direction = !word.text && word.after_direction;
        if (word.text)
            transcription->words[transcription->word_count++] = word;
    }
    /* Text that could not be read does not make a line a vocalisation. */
    transcription->ends_with_direction &= transcription->word_count > 0 || token_count == 0;
}

Transcription *lexicon_read(const Lexicon *lexicon, const char *transcript,
                            const char *language_name, GError **error)
{
    const Language *language = language_find(language_name, error);
    if (!language)
        return NULL;
    if (!g_utf8_validate(transcript, -1, NULL)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "the transcript is not UTF-8");
        return NULL;
    }
    g_autoptr(Tokens) tokens = tokens_split(transcript);
    labels_mark(transcript, tokens);
    stutter_split(tokens, lexicon->overrides);
    g_autoptr(Transcription) transcription = g_new0(Transcription, 1);
    transcription->foreign = !g_str_equal(language->code, "en");
    transcription->ends_with_direction = tokens->ends_with_direction;
    transcription->word_count = tokens->tokens->len;
    transcription->words = g_new0(TranscribedWord, transcription->word_count);
    g_autoptr(ForeignLine) foreign =
        transcription->foreign
            ? foreign_line_new(language, lexicon->overrides, tokens->tokens, error)
            : NULL;
    if (transcription->foreign && !foreign)
        return NULL;
    const TranscriptReader reader = {lexicon, (const void *)tokens->tokens->data,
                                     tokens->tokens->len, foreign, transcription->words};
    if (!read_tokens(&reader, error))
        return NULL;
    gather_words(transcription, tokens->cues);
    return g_steal_pointer(&transcription);
}
