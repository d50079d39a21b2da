/* What a line becomes, and what every writer reads. Times are centiseconds (cs) from its start. */
#pragma once

#include "base/phoneme.h"

#include <glib.h>
#include <stdint.h>

enum { MAX_INTENSITY = 25 };

typedef struct {
    Phoneme phoneme;
    uint32_t start_cs;
    uint32_t end_cs;
    uint8_t intensity; /* 0 to MAX_INTENSITY, the game's a to z */
} Segment;

typedef struct {
    char *text; /* UTF-8, as in TranscribedWord */
    size_t first_segment;
    size_t segment_count; /* at least 1 */
    float confidence;     /* 0 to 1 */
} TimedWord;

typedef struct {
    char *name;     /* lower case, without braces */
    size_t segment; /* the segment that it stands before */
} TimedCue;

typedef enum {
    BASIS_TRANSCRIPT,   /* the words that were given */
    BASIS_RECOGNITION,  /* no transcript: words that PocketSphinx heard */
    BASIS_PHONEMES,     /* no usable words: phonemes that follow the audio */
    BASIS_VOCALISATION, /* the transcript holds only directions */
} Basis;

/* As JSON has it. */
const char *basis_name(Basis basis);

/* How badly a transcript fits, for comparing it with another on the same recording. */
typedef struct {
    bool was_doubted; /* so it was heard again, and its cost is that of the second hearing */
    int32_t cost;     /* of all its sounds, skips and strays */
} Misfit;

typedef struct {
    /* At least one. They run from 0 to the recording's length without a gap. A segment may belong
     * to no word: rest, or speech that the transcript lacks. */
    Segment *segments;
    size_t segment_count;
    TimedWord *words; /* in order; a word that was not spoken is absent */
    size_t word_count;
    TimedCue *cues; /* in order */
    size_t cue_count;
    Basis basis;
    float confidence; /* 0 to 1: that the recording says the words */
    Misfit misfit;
    bool suspect;     /* the recording probably says something else than its transcript */
    GPtrArray *notes; /* of char *, for the user: "guessed the pronunciation of Strogg" */
} Timeline;

/* An empty timeline. Its parts are to be allocated with g_malloc, and it owns them. */
Timeline *timeline_new(void);
void timeline_free(Timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)

/* Of two timelines of one recording. Confidence cannot tell two texts that are a word apart. */
bool timeline_fits_better(const Timeline *timeline, const Timeline *other);

uint32_t timeline_length_cs(const Timeline *timeline);
