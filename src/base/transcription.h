/* A transcript in phonemes: what text/ makes and align/ reads. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *phonemes; /* Phoneme values, never PH_REST */
    size_t length;     /* at least 1 */
} Pronunciation;

enum { MAX_PRONUNCIATIONS = 8 };

typedef struct {
    char *text; /* UTF-8, in the writer's letter case, without the punctuation around it */
    Pronunciation *pronunciations; /* the likeliest first */
    size_t pronunciation_count;    /* 1 to MAX_PRONUNCIATIONS */
    bool guessed;                  /* an English word that no dictionary has */
    bool drawn_out;                /* written as a held sound, as in "Aaaah" or "Nooo" */
    bool ends_clause;              /* punctuation follows, so a pause is likely */
    bool after_direction;          /* a direction such as [laughs] stands right before it */
    bool is_label;                 /* of a speaker's label, as in "KANE: Go!", so maybe unspoken */
} TranscribedWord;

typedef struct {
    char *name;  /* lower case, without braces */
    size_t word; /* the word that it stands before; the word count when it ends the line */
} TranscribedCue;

typedef struct {
    TranscribedWord *words;
    size_t word_count;
    TranscribedCue *cues;
    size_t cue_count;
    bool ends_with_direction; /* with no words, this makes the line a vocalisation */
    bool foreign;             /* the phonemes stand in for those of another language */
} Transcription;

/* Whether a direction stands before the word; `word` may be the word count. */
bool transcription_directs_before(const Transcription *transcription, size_t word);

/* Of the likeliest pronunciations of the words before `end_word`. A speaker's label has none. */
size_t transcription_count_phonemes(const Transcription *transcription, size_t first_word,
                                    size_t end_word);

/* Frees the transcription and all that it points to, each part with g_free. */
void transcription_free(Transcription *transcription);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcription, transcription_free)
