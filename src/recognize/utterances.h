/* Cuts a recording into stretches that the recogniser takes one at a time. */
#pragma once

#include "audio/audio.h"

enum { MAX_UTTERANCE_CS = 1500 };

typedef struct {
    size_t start_cs;
    size_t end_cs;
} Utterance;

/* An array of Utterance, in order. Long silences lie in none of them. */
GArray *utterances_find(const Audio *audio);

/* The utterance without its DC offset and at a fixed level; the caller's to g_free. */
int16_t *utterance_samples(const Audio *audio, Utterance utterance);
