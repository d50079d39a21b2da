/* A recording as the search for takes sees it. A frame is a centisecond. */
#pragma once

#include "align/hearing.h"

#include <stdint.h>

typedef struct {
    uint32_t start_cs;
    uint32_t end_cs;
} Span;

/* How much better each state of a phoneme explains a frame than unscripted talk does. A right line
 * sums to more than 0, a wrong one to less, and a pause to 0. The states of rest are all alike. */
typedef int8_t Gains[STATE_COUNT][PHONEME_COUNT];
enum { GAIN_STEPS = 10 }; /* in a gain of 1, which is about a natural log */

typedef struct {
    size_t frame_count;
    Gains *gains;
    float *levels_db;
    GArray *bursts; /* of Span: the runs of speech, with a pause between any two */
} Speech;

/* Talk scores as the best path through any phonemes, less a share of that path's lead over the
 * average phoneme, so that a muffled voice is judged like a clear one. `tolerance` is that share.
 */
Speech *speech_new(const Hearing *hearing, float tolerance);
void speech_free(Speech *speech);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Speech, speech_free)

static inline Span speech_burst(const Speech *speech, size_t index)
{
    return g_array_index(speech->bursts, Span, index);
}

/* The pause before a burst, whose index may be their count. The recording's edges are long ones. */
uint32_t speech_pause_cs(const Speech *speech, size_t burst);
