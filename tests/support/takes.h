/* Synthesised speech, whose true phoneme times are known, and what the engine makes of
 * it. */
#pragma once

#include "engine/engine.h"

/* Festival's. Any other voice is flite's, and the network was fitted on those. */
#define UNFITTED_VOICE "ked"

typedef struct {
    GArray *samples; /* of float, at AUDIO_RATE_HZ */
    GArray *truth;   /* of Segment */
} Take;

Take *take_new(void);
void take_free(Take *take);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Take, take_free)

/* These append whole centiseconds. `effects` are sox's, separated by spaces; they may be empty,
 * and must not move the speech. */
void take_say(Take *take, const char *voice, const char *text, const char *effects);
void take_synthesise(Take *take, Phoneme truth, const char *effects);
void take_play(Take *take, const char *input, const char *effects); /* adds no truth */

uint32_t take_length_cs(const Take *take);

/* Points into the take. */
Audio take_audio(const Take *take);

/* Opened on first use, and kept for the whole process. */
const Engine *test_engine(void);

/* The test fails unless the timeline keeps every promise of base/timeline.h. */
Timeline *take_align(const Take *take, const char *transcript);
void assert_timeline_is_sound(const Timeline *timeline, uint32_t length_cs);

Phoneme timeline_phoneme_at(const Timeline *timeline, uint32_t time_cs);

/* Separated by spaces; the caller's to g_free. */
char *timeline_words(const Timeline *timeline);

typedef struct {
    int boundary_count;
    int paired_count; /* with one of the timeline's between the same phonemes; times play no part */
    int met_count;    /* of those, within 20 ms */
    int error_cs;     /* of those, summed */
    int closure_count;
    int closed_count; /* of the true p, b and m, at their middle */
} Comparison;

/* Adds to `sums`. */
void take_compare(const Take *take, const Timeline *timeline, Comparison *sums);

/* Of the paired boundaries, which must be over a third. */
double take_boundaries_met_pct(const Take *take, const Timeline *timeline);

/* Of the span, the time with the mouth not at rest. */
double timeline_moving_pct(const Timeline *timeline, uint32_t start_cs, uint32_t end_cs);
