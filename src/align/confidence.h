/* How far a path's fit says that the recording holds the transcript's words. */
#pragma once

#include "align/evidence.h"
#include "align/path.h"
#include "base/transcription.h"

#define SUSPECT_CONFIDENCE 0.5F

typedef struct {
    float confidence; /* 0 to 1 */
    bool is_sure;     /* a more thorough hearing would gain little */
    bool is_hopeless; /* the words that were found are of no use */
} Trust;

/* The path is the search's own, with its strays not yet spelled out. */
Trust confidence_of_line(const Evidence *evidence, const GArray *path,
                         const Transcription *transcription);

/* 0 to 1. */
float confidence_of_word(const Evidence *evidence, const Transcription *transcription,
                         const Step *steps, size_t step_count);

/* Of a path that was found by ear: the mean probability of its sounds, from 0 to 1. */
float confidence_of_sounds(const Evidence *evidence, const GArray *path);

/* How many frames of a step are not rest. */
size_t spoken_frames(const Evidence *evidence, const Step *stray);
